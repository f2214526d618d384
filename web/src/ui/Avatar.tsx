const DYES = ["#b92d1f", "#1d5a40", "#27508a", "#8a3a6b", "#9a5410", "#14666b", "#5d4394"];

export function dyeOf(name: string): string | undefined {
  const sum = [...name].reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  return DYES[sum % DYES.length];
}

/** Vietnamese people go by the last word of their name. */
export function initialOf(name: string): string {
  const words = name.normalize().split(" ");
  const word = words.findLast((each) => /^\p{L}/u.test(each)) ?? name;
  return ([...word][0] ?? "").toUpperCase();
}

/** The built-in bots, whose faces are in `public/avatars/bots/`. */
const BOT_FACES = {
  "Bà Tám": "ba-tam",
  "Chú Cuội": "cuoi",
  "Cô Tấm": "co-tam",
  "Ông Địa": "dia",
  "Thằng Bờm": "bom",
  "Chị Hằng": "hang",
  "Trạng Quỳnh": "quynh",
  "Chú Tễu": "teu",
  "Bác Ba Phi": "ba-phi",
  "Ông Táo": "tao",
};

/** A table may have put a number after the name. */
const faceOf = (name: string) =>
  Object.entries(BOT_FACES).find(([known]) => name.startsWith(known))?.[1] ?? "plain";

/** They lie in a row in one file, or a page of faces would take all of a browser's connections. */
export const ZODIAC = {
  file: "avatars/zodiac.svg",
  order: "rat buffalo tiger cat dragon snake horse goat monkey rooster dog pig".split(" "),
};

function pictureOf({ name, avatar, bot }: Props) {
  if (bot) return { backgroundImage: `url(avatars/bots/${faceOf(name)}.svg)` };
  const place = ZODIAC.order.indexOf(avatar ?? "");
  if (place < 0) return undefined;
  return {
    backgroundImage: `url(${ZODIAC.file})`,
    backgroundPositionX: `${(100 * place) / (ZODIAC.order.length - 1)}%`,
  };
}

interface Props {
  name: string;
  avatar?: string | null | undefined;
  bot?: boolean;
}

/** Decoration beside a written name, sized by `--avatar-size`. A bot never passes for a person. */
export function Avatar(props: Props) {
  const { name, avatar } = props;
  const picture = pictureOf(props);
  return (
    <span
      class="avatar"
      data-avatar={avatar}
      style={{ backgroundColor: dyeOf(name), ...picture }}
      aria-hidden="true"
    >
      {!picture && initialOf(name)}
    </span>
  );
}
