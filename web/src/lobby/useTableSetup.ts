/** The new-table form starts from the last table that was opened in this browser. */

import {
  isWhole,
  recallChoice,
  rememberChoice,
  rulesAt,
  type Setup,
  STANDARD,
  useSetup,
} from "../house-rules";
import { readStored, writeStored } from "../lib/storage";
import { gameNamed, useRoom } from "../session";
import type { GameInfo, RoomInfo } from "../wire";
import { affordableStake } from "./openTable";

const LAST_GAME = "last-game";

const keyOf = (game: string) => `last-table.${game}`;

export function rememberTable(setup: Setup): void {
  writeStored(LAST_GAME, setup.game);
  rememberChoice(keyOf(setup.game), setup);
}

/** The last table of this game that was opened here, as far as the room still offers it. */
function recallTable(room: RoomInfo, game: GameInfo, usualStake: number): Setup {
  const last = recallChoice(keyOf(game.name));
  const stake = room.stakes.find((each) => each === last.stake) ?? usualStake;
  const lastStake = isWhole(last.stake, 1) ? last.stake : stake;
  return {
    game: game.name,
    stake,
    seats: isWhole(last.seats, game.min_seats, game.max_seats) ? last.seats : game.usual_seats,
    rules: rulesAt({ game: game.name, stake: lastStake, rules: last.rules }, stake),
    turn_seconds: isWhole(last.turn_seconds, ...(room.turn_seconds as number[]))
      ? last.turn_seconds
      : STANDARD.turn_seconds,
  };
}

export function useTableSetup(linked?: Setup) {
  const room = useRoom();
  const game = gameNamed(room, linked?.game ?? readStored(LAST_GAME));
  return useSetup(
    () => recallTable(room, game, affordableStake(room)),
    (next, { stake }) => recallTable(room, next, stake),
    linked,
  );
}
