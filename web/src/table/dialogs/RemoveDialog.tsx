import { me } from "../../session/session";
import { Confirm } from "../../ui/Confirm";
import type { TableInfo } from "../../wire";
import type { TableClient } from "../TableClient";
import { t } from "../texts";

export const canRemove = (info: TableInfo, player: number) =>
  info.host === me.value?.id && player !== info.host && !info.removed.includes(player);

interface Props {
  table: TableClient;
  player: number;
  name: string;
  onClose: () => void;
}

/** Asks the host before a player or a spectator is removed. */
export function RemoveDialog({ table, player, name, onClose }: Props) {
  const isSeated = table.info.value?.seats.some((seat) => seat.player === player);

  async function remove() {
    if (await table.send({ type: "remove_player", player })) onClose();
  }

  return (
    <Confirm
      title={t().removeTitle(name)}
      warning={isSeated ? t().removeWarning : t().removeSpectatorWarning}
      no={t().keep}
      yes={t().remove}
      onYes={remove}
      onClose={onClose}
    />
  );
}
