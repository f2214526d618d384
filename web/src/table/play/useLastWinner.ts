import { useRef } from "preact/hooks";
import type { DealInfo, Participant, View } from "../../wire";

/** The `lastWinner` of `CentreProps`. No message has it, so the page remembers what it saw. */
export function useLastWinner(deal: DealInfo | null | undefined, view: View | null) {
  const ended = useRef<{ number: number; winner?: Participant }>({ number: 0 });
  if (!deal) return undefined;
  if (view?.result) {
    ended.current = { number: deal.number, winner: deal.players[view.result.winner ?? -1] };
  }
  const { number, winner } = ended.current;
  if (number !== deal.number - 1) return undefined;
  const seat = deal.players.findIndex(
    ({ position, player }) => position === winner?.position && player === winner.player,
  );
  return seat < 0 ? null : seat;
}
