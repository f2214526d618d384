import type { WonPot } from "../../game-kit";
import type { XiToView } from "../../wire";
import { potName } from "./narration";
import { t } from "./texts";

/** The log has a win for each pot, and a payment counts the pot that it went to. */
export function findPots({ log, seats, result }: XiToView): WonPot[] {
  const wins = log.filter(({ kind }) => kind === "win");
  const isShowdown = log.some(({ kind }) => kind === "showdown");
  return wins.map(({ seat, chips = 0 }, number) => {
    const hand = isShowdown && seats[seat]?.hand;
    return {
      name: wins.length > 1 ? potName(number) : t().pot,
      winner: seat,
      chips,
      wonWith: hand ? t().hands[hand].toLowerCase() : undefined,
      payments: result?.payments.filter(({ count }) => count === number) ?? [],
    };
  });
}
