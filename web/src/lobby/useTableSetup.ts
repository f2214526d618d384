import { type Setup, useSetup } from "../house-rules";
import { gameNamed, useRoom } from "../session";
import { lastGame, recallTable } from "./lastTable";
import { affordableStake } from "./openTable";

/** The new-table form starts from the last table that was opened in this browser. */
export function useTableSetup(linked?: Setup, isForFriends = true) {
  const room = useRoom();
  const game = gameNamed(room, linked?.game ?? lastGame());
  return useSetup(
    () => recallTable(room, game, affordableStake(room), isForFriends),
    (next, { stake }) => recallTable(room, next, stake, isForFriends),
    linked,
  );
}
