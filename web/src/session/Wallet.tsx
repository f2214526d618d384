import { useState } from "preact/hooks";
import { formatChips } from "../lib/i18n";
import { Avatar } from "../ui/Avatar";
import { IconButton } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Name } from "../ui/Name";
import { t as common } from "../ui/texts";
import type { Me } from "../wire";
import { RenameForm } from "./RenameForm";
import { t } from "./texts";
import "./session.css";

export function Wallet({ player }: { player: Me }) {
  const [isRenaming, setRenaming] = useState(false);
  const close = () => setRenaming(false);
  return (
    <div class="wallet panel">
      <Avatar name={player.name} avatar={player.avatar} />
      <div class="wallet-words">
        <strong>
          <Name name={player.name} />
        </strong>
        <p>
          <strong class="wallet-chips">{common().chips(player.chips)}</strong>{" "}
          {player.chips_at_tables > 0 && t().atTables(formatChips(player.chips_at_tables))}
        </p>
      </div>
      <IconButton icon="edit" label={t().rename} onClick={() => setRenaming(true)} />
      {isRenaming && (
        <Dialog title={t().rename} onClose={close}>
          <RenameForm player={player} onDone={close} />
        </Dialog>
      )}
    </div>
  );
}
