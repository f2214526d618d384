import { useState } from "preact/hooks";
import { links } from "../../lib/router";
import { isProgramAt } from "../../session/names";
import { me } from "../../session/session";
import { t as session } from "../../session/texts";
import { Button } from "../../ui/Button";
import { Confirm } from "../../ui/Confirm";
import { StackedDialog } from "../../ui/Dialog";
import { Switch } from "../../ui/fields";
import { isMuted, setMuted } from "../chat/muting";
import { t as chat } from "../chat/texts";
import type { TableDialogProps } from "../TableClient";
import { t } from "../texts";

interface Props extends TableDialogProps {
  player: number;
  name: string;
}

export function PersonDialog({ table, info, player, name, onClose }: Props) {
  const [isAsking, setAsking] = useState(false);
  const isMe = player === me.value?.id;
  const isRemovable = info.seats.some((seat) => seat.player === player && !seat.is_removed);

  async function remove() {
    if (await table.send({ type: "remove_player", player })) onClose();
  }

  if (isAsking) {
    return (
      <Confirm
        title={t().removeTitle(name)}
        warning={t().removeWarning}
        no={t().keep}
        yes={t().remove}
        onYes={remove}
        onClose={onClose}
      />
    );
  }

  return (
    <StackedDialog title={name} onClose={onClose}>
      {isProgramAt(info, player) && <p>{session().isProgram}</p>}
      {player === info.host && <p>{t().isHost}</p>}
      {!isMe && (
        <Switch
          label={chat().mute(name)}
          hint={chat().muteHint}
          isOn={isMuted(player)}
          onChange={(isOn) => setMuted(player, isOn)}
        />
      )}
      {/* In a tab of its own, so that the game goes on in this one. */}
      <a class="btn" href={links.profile(player)} target="_blank" rel="noopener">
        {t().profile}
      </a>
      {!isMe && isRemovable && info.host === me.value?.id && (
        <Button tone="primary" onClick={() => setAsking(true)}>
          {t().remove}
        </Button>
      )}
    </StackedDialog>
  );
}
