import { useId } from "preact/hooks";
import { IconButton } from "../ui/Button";
import { useRoom } from "./room";
import { t } from "./texts";

const CREATURES = ["Mèo", "Cún", "Thỏ", "Sóc", "Nghé", "Gấu", "Cá Chép", "Én", "Hổ", "Rồng"];
const TRAITS = ["Vàng", "May Mắn", "Vui Vẻ", "Tinh Nghịch", "Lém Lỉnh", "Phát Tài", "Đón Xuân"];

const anyOf = (words: string[]) => words[Math.floor(Math.random() * words.length)];

export const suggestName = () => `${anyOf(CREATURES)} ${anyOf(TRAITS)}`;

export function NameField({ name, onChange }: { name: string; onChange: (name: string) => void }) {
  const id = useId();
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {t().yourName}
      </label>
      <div class="field-row">
        <input
          id={id}
          class="input"
          value={name}
          maxLength={useRoom().max_name_length}
          autocomplete="nickname"
          autocapitalize="words"
          spellcheck={false}
          onFocus={(event) => event.currentTarget.select()}
          onInput={(event) => onChange(event.currentTarget.value)}
        />
        <IconButton icon="dice" label={t().anotherName} onClick={() => onChange(suggestName())} />
      </div>
    </div>
  );
}
