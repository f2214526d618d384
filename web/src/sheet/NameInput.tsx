import { useContext } from "preact/hooks";
import { RoomContext } from "../session/room";

interface Props {
  label: string;
  name: string;
  onInput: (name: string) => void;
}

export function NameInput({ label, name, onInput }: Props) {
  return (
    <input
      class="input"
      aria-label={label}
      placeholder={label}
      autoComplete="off"
      autoCapitalize="words"
      // A sheet also opens before the room has answered.
      maxLength={useContext(RoomContext)?.max_name_length}
      value={name}
      onInput={(event) => onInput(event.currentTarget.value)}
    />
  );
}
