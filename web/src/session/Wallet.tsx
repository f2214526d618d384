import { useState } from "preact/hooks";
import { formatChips } from "../i18n";
import { Avatar } from "../ui/Avatar";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Icon } from "../ui/Icon";
import { t as common } from "../ui/texts";
import type { Me } from "../wire";
import { NameField } from "./NameField";
import { chooseName } from "./session";
import { t } from "./texts";
import "./session.css";

function RenameDialog({ player, onClose }: { player: Me; onClose: () => void }) {
  const [name, setName] = useState(player.name);
  return (
    <Dialog title={t().rename} onClose={onClose}>
      <Form label={t().save} onSubmit={() => chooseName(name).then(onClose)}>
        <NameField name={name} onChange={setName} />
      </Form>
    </Dialog>
  );
}

export function Wallet({ player }: { player: Me }) {
  const [isRenaming, setRenaming] = useState(false);
  return (
    <div class="wallet panel">
      <Avatar name={player.name} />
      <div class="wallet-words">
        <strong class="one-line">{player.name}</strong>
        <p>
          <strong class="wallet-chips">{common().chips(player.chips)}</strong>{" "}
          {player.chips_at_tables > 0 && t().atTables(formatChips(player.chips_at_tables))}
        </p>
      </div>
      <button
        type="button"
        class="btn btn-quiet btn-icon"
        aria-label={t().rename}
        onClick={() => setRenaming(true)}
      >
        <Icon name="edit" />
      </button>
      {isRenaming && <RenameDialog player={player} onClose={() => setRenaming(false)} />}
    </div>
  );
}
