import { useState } from "preact/hooks";
import { Form } from "../ui/Form";
import type { Me } from "../wire";
import { NameField } from "./NameField";
import { chooseName } from "./session";
import { t } from "./texts";

export function RenameForm({ player, onDone }: { player: Me; onDone: () => void }) {
  const [name, setName] = useState(player.name);
  return (
    <Form label={t().save} onSubmit={() => chooseName(name).then(onDone)}>
      <NameField name={name} onChange={setName} />
    </Form>
  );
}
