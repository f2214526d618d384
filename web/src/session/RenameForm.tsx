import { useState } from "preact/hooks";
import { Form } from "../ui/Form";
import type { Me, NameChoice } from "../wire";
import type { Zodiac } from "./AvatarPicker";
import { NameField } from "./NameField";
import { chooseName } from "./session";
import { t } from "./texts";

export function RenameForm({ player, onDone }: { player: Me; onDone: () => void }) {
  const [choice, setChoice] = useState<NameChoice>({
    name: player.name,
    avatar: player.avatar as Zodiac | null,
  });
  return (
    <Form label={t().save} onSubmit={() => chooseName(choice).then(onDone)}>
      <NameField choice={choice} onChange={setChoice} showsAvatars />
    </Form>
  );
}
