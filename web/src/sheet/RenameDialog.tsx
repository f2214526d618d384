import { useState } from "preact/hooks";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import type { SheetPlayer } from "../wire";
import { NameInput } from "./NameInput";
import type { SheetClient } from "./SheetClient";
import { t } from "./texts";

interface Props {
  sheet: SheetClient;
  player: SheetPlayer;
  onClose: () => void;
}

export function RenameDialog({ sheet, player, onClose }: Props) {
  const [was] = useState(sheet.playerOf(player.id));
  const [name, setName] = useState(player.name);

  async function save() {
    sheet.setPlayer({ ...player, name }, was);
    onClose();
  }

  return (
    <Dialog title={t().rename(player.name)} onClose={onClose}>
      <Form label={t().saveName} disabled={!name.trim()} onSubmit={save}>
        <NameInput label={t().name} name={name} onInput={setName} />
      </Form>
    </Dialog>
  );
}
