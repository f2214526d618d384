import { Pip } from "../../cards/art";
import { t as cards } from "../../cards/texts";
import type { XiToRules } from "../../wire";
import { STANDARD_DECK } from "./fairDeal";
import { SUITS } from "./suits";
import { t } from "./texts";

const HEARTS_FIRST = [...SUITS.hearts].reverse();

function SuitOrder() {
  const names = HEARTS_FIRST.map((suit) => cards().suits[suit]);
  return (
    <span class="xito-suits" role="img" aria-label={t().suitOrder(names.join(", "))}>
      {HEARTS_FIRST.map((suit) => (
        <span key={suit}>
          <svg viewBox="0 0 100 100" data-suit={suit} aria-hidden="true">
            <Pip suit={suit} x={0} y={0} size={100} />
          </svg>
        </span>
      ))}
    </span>
  );
}

/** The deck and the order of suits, where they are not the usual ones. */
export function Reminder({ rules: { deck, suits } }: { rules: XiToRules }) {
  if (deck === STANDARD_DECK && suits === "spades") return null;
  return (
    <p class="mat-note xito-reminder">
      {deck !== STANDARD_DECK && <span>{t().deck(deck)}</span>}
      {suits === "hearts" && <SuitOrder />}
    </p>
  );
}
