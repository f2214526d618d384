/** The new-table form's choices: where they start, and how one follows another. */

import { useRef, useState } from "preact/hooks";
import {
  atNewStake,
  isWhole,
  recallChoice,
  rememberChoice,
  rulesAt,
  type Setup,
  STANDARD,
  withRulesOf,
} from "../house-rules";
import { readStored, writeStored } from "../lib/storage";
import { firstGame, useRoom } from "../session";
import type { GameInfo, RoomInfo } from "../wire";
import { affordableStake } from "./openTable";

const LAST_GAME = "last-game";

const keyOf = (game: string) => `last-table.${game}`;

export function rememberTable(setup: Setup): void {
  writeStored(LAST_GAME, setup.game);
  rememberChoice(keyOf(setup.game), setup);
}

const gameNamed = (room: RoomInfo, name: string | null) =>
  room.games.find((game) => game.name === name) ?? firstGame(room);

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

/** A table's set brings its seats and stake. A preset or a sheet's set has only rules. */
function take(room: RoomInfo, offer: Setup, setup: Setup): Setup {
  if (offer.seats === null) return withRulesOf(offer, setup);
  const stake = room.stakes.includes(offer.stake) ? offer.stake : setup.stake;
  return withRulesOf(offer, { ...setup, seats: offer.seats, stake });
}

export function useTableSetup(linked?: Setup) {
  const room = useRoom();
  // `source` is what the rules were last taken from, whose amounts follow the stake.
  const [{ setup, source }, setState] = useState(() => {
    const game = gameNamed(room, linked?.game ?? readStored(LAST_GAME));
    const last = recallTable(room, game, affordableStake(room));
    return { setup: linked ? take(room, linked, last) : last, source: linked ?? last };
  });

  const setAside = useRef(new Map<string, { setup: Setup; source: Setup }>()).current;

  function changeGame(game: GameInfo) {
    setAside.set(setup.game, { setup, source });
    const last = recallTable(room, game, setup.stake);
    setState(setAside.get(game.name) ?? { setup: last, source: last });
  }

  return {
    setup,
    game: gameNamed(room, setup.game),
    changeGame,
    change: (changed: Setup) => setState({ setup: changed, source }),
    changeStake: (stake: number) => setState({ setup: atNewStake(setup, source, stake), source }),
    pick: (offer: Setup) => setState({ setup: take(room, offer, setup), source: offer }),
  };
}
