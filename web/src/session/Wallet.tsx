import { useState } from "preact/hooks";
import { formatChips } from "../lib/i18n";
import { Avatar, Button, common, Dialog, IconButton, Name, toast } from "../ui";
import type { Me } from "../wire";
import { RenameForm } from "./NameField";
import { me, topUp } from "./session";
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

const accept = () => topUp().then(() => toast(t().toppedUp(common().chips(me.peek()?.chips ?? 0))));

/** Shown only to a player who is broke. */
export function TopUpOffer() {
  if (!me.value?.can_top_up) return null;
  return (
    <div class="top-up field-row">
      <p>{t().broke}</p>
      <Button tone="gold" onClick={accept}>
        {t().topUp}
      </Button>
    </div>
  );
}
