import { hash } from "../../lib/crypto";
import type { LineUp, SeatInfo, Settings, TableInfo } from "../../wire";

/** A digest of all that decides a deal, apart from the seeds behind the hashes. */
export function termsOf(root: string, lineUp: LineUp, { game, stake, rules }: Settings): string {
  const players = lineUp.players.map(({ position, player, bot }) => [position, player, bot]);
  const hashes = lineUp.seed_hashes.map((entry) => [entry.seat, entry.hash]);
  return hash(JSON.stringify([root, players, hashes, game, stake, Object.entries(rules).sort()]));
}

/** The only line-up that the server can close, if this tab is alone there with bots. */
export function lineUpAlone(info: TableInfo, mine: SeatInfo, seedHash: string): LineUp | null {
  const players = [...info.seats].sort((a, b) => a.position - b.position);
  const others = players.filter((seat) => seat.player !== mine.player);
  const isAlone = info.sockets === 1 && others.length > 0 && others.every((seat) => seat.bot);
  if (!isAlone || mine.is_short) return null;
  const seat = players.findIndex(({ player }) => player === mine.player);
  return { players, seed_hashes: [{ seat, hash: seedHash }] };
}
