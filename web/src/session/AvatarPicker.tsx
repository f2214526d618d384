import { useId } from "preact/hooks";
import { Avatar } from "../ui/Avatar";
import type { NameChoice } from "../wire";
import { t } from "./texts";

export type Zodiac = NonNullable<NameChoice["avatar"]>;

interface Props {
  value: Zodiac | null | undefined;
  onChange: (avatar: Zodiac) => void;
}

export function AvatarPicker({ value, onChange }: Props) {
  const group = useId();
  const animals = Object.entries(t().zodiac) as [Zodiac, string][];
  return (
    <div class="avatar-picker" role="radiogroup" aria-label={t().avatar}>
      {animals.map(([avatar, word]) => (
        <label key={avatar} title={word}>
          <input
            type="radio"
            name={group}
            aria-label={word}
            checked={avatar === value}
            onChange={() => onChange(avatar)}
          />
          <Avatar name={word} avatar={avatar} />
        </label>
      ))}
    </div>
  );
}
