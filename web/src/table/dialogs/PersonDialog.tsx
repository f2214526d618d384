import { useState } from "preact/hooks";
import { formatNet } from "../../lib/i18n";
import { links } from "../../lib/router";
import { isProgramAt } from "../../session/names";
import { me } from "../../session/session";
import { t as session } from "../../session/texts";
import { Button } from "../../ui/Button";
import { StackedDialog } from "../../ui/Dialog";
import { Switch } from "../../ui/fields";
import { isMuted, setMuted } from "../chat/muting";
import { t as chat } from "../chat/texts";
import { Face } from "../people";
import type { TableDialogProps } from "../TableClient";
import { t } from "../texts";
import { canRemove, RemoveDialog } from "./RemoveDialog";

interface Props extends TableDialogProps {
  player: number;
  name: string;
}

export function PersonDialog({ table, info, player, name, onClose }: Props) {
  const [isAsking, setAsking] = useState(false);
  const total = info.totals.find((each) => each.player === player);
  const isMe = player === me.value?.id;

  if (isAsking) return <RemoveDialog table={table} player={player} name={name} onClose={onClose} />;

  return (
    <StackedDialog title={name} onClose={onClose}>
      <div class="person-about">
        <Face info={info} player={player} name={name} />
        <div>
          <p>{total ? t().soFar(total.wins, total.games, formatNet(total.net)) : t().noGamesYet}</p>
          {isProgramAt(info, player) && <p class="hint">{session().isProgram}</p>}
          {player === info.host && <p class="hint">{t().isHost}</p>}
        </div>
      </div>
      {!isMe && (
        <Switch
          label={chat().mute(name)}
          hint={chat().muteHint}
          isOn={isMuted(player)}
          onChange={(isOn) => setMuted(player, isOn)}
        />
      )}
      {/* In a tab of its own on a desktop, so that the game goes on in this one. */}
      <a class="btn" href={links.profile(player)} target="_blank" rel="noopener">
        {t().profile}
      </a>
      {canRemove(info, player) && (
        <Button tone="primary" onClick={() => setAsking(true)}>
          {t().remove}
        </Button>
      )}
    </StackedDialog>
  );
}
