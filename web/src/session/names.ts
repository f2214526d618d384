import type { TableInfo } from "../wire";
import { t } from "./texts";

/** A player who has deleted their account has no name. */
export const nameOf = ({ name }: { name: string }) => name || t().anonymous;

/** For text with no avatar beside it, where somebody's own bot would pass for a person. */
export const markedNameOf = (player: { name: string; is_program?: boolean }) =>
  player.is_program ? `${nameOf(player)} (${t().program.toLowerCase()})` : nameOf(player);

export const isProgramAt = (info: TableInfo | null, player: number | null) =>
  [...(info?.seats ?? []), ...(info?.deal?.players ?? [])].some(
    (each) => each.player === player && each.is_program,
  );
