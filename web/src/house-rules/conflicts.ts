import { findGame } from "../games";
import { useRoom } from "../session/room";
import { type RuleBook, type Setup, withStandard } from "./rules";

/** For each rule that cannot go with the others, the seats or the stacks, the reason. */
export function useConflicts(book: RuleBook | null, setup: Setup, isEvent = false) {
  const { game, seats, stake, rules } = setup;
  const inEvents = useRoom().games.find(({ name }) => name === game)?.event_stack;
  const { findConflicts } = findGame(game)?.houseRules ?? {};
  if (!book || !findConflicts) return {};
  const stack = isEvent && inEvents ? inEvents * stake : book.most_buy_in;
  // The last stake's book stays until the new one comes.
  const stakes = book.stake === stake ? { stake, stack } : undefined;
  return findConflicts(withStandard(book, rules), seats ?? undefined, stakes);
}
