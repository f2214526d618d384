import { useId, useState } from "preact/hooks";
import { IconButton } from "../ui/Button";
import { useRoom } from "./room";
import { chooseName, me } from "./session";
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

/** For a form that needs a player: a field that only a visitor sees, and a call to make first. */
export function useGuestName() {
  const [name, setName] = useState(suggestName);
  return {
    field: !me.value && <NameField name={name} onChange={setName} />,
    ensure: async () => (me.peek() ? undefined : chooseName(name)),
  };
}
