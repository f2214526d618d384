/** The last table that was opened in this browser. */

import {
  isWhole,
  recallChoice,
  rememberChoice,
  rulesAt,
  type Setup,
  STANDARD,
} from "../house-rules";
import { readStored, writeStored } from "../lib/storage";
import { gameNamed } from "../session";
import type { GameInfo, RoomInfo } from "../wire";
import { affordableStake } from "./openTable";

const LAST_GAME = "last-game";

export const lastTableKey = (game: string) => `last-table.${game}`;

export function rememberTable(setup: Setup): void {
  writeStored(LAST_GAME, setup.game);
  rememberChoice(lastTableKey(setup.game), setup);
}

export const lastGame = () => readStored(LAST_GAME);

export const hasLastTable = () => lastGame() !== null;

/**
 * The last table of this game that was opened here, as far as the room still offers it.
 *
 * A first one among friends has every seat: an empty one costs nothing, and nobody is left out.
 */
export function recallTable(
  room: RoomInfo,
  game: GameInfo,
  usualStake: number,
  isForFriends: boolean,
) {
  const firstSeats = isForFriends ? game.max_seats : game.usual_seats;
  const last = recallChoice(lastTableKey(game.name));
  const stake = room.stakes.find((each) => each === last.stake) ?? usualStake;
  const lastStake = isWhole(last.stake, 1) ? last.stake : stake;
  return {
    game: game.name,
    stake,
    seats: isWhole(last.seats, game.min_seats, game.max_seats) ? last.seats : firstSeats,
    rules: rulesAt({ game: game.name, stake: lastStake, rules: last.rules }, stake),
    turn_seconds: isWhole(last.turn_seconds, ...(room.turn_seconds as number[]))
      ? last.turn_seconds
      : STANDARD.turn_seconds,
  } satisfies Setup;
}

/** What the form would open for the player's people. */
export const lastTable = (room: RoomInfo) =>
  recallTable(room, gameNamed(room, lastGame()), affordableStake(room), true);
