import "./avatar.css";
import { Icon } from "./Icon";

const DYES = ["#b92d1f", "#1d5a40", "#27508a", "#8a3a6b", "#9a5410", "#14666b", "#5d4394"];

function dyeOf(name: string): string | undefined {
  const sum = [...name].reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  return DYES[sum % DYES.length];
}

/** Vietnamese people go by the last word of their name. */
function initialOf(name: string): string {
  const words = name.normalize().split(" ");
  const word = words.findLast((each) => /^\p{L}/u.test(each)) ?? name;
  return ([...word][0] ?? "").toUpperCase();
}

interface Props {
  name: string;
  avatar?: string | null | undefined;
  bot?: boolean;
}

/** Decoration beside a written name, sized by `--avatar-size`. */
export function Avatar({ name, bot = false }: Props) {
  return (
    <span class="avatar" style={{ backgroundColor: dyeOf(name) }} aria-hidden="true">
      {bot ? <Icon name="bot" /> : initialOf(name)}
    </span>
  );
}
