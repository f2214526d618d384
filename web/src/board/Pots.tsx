import { type Names, nameAt, type WonPot } from "../game-kit";
import { sum } from "../lib/amounts";
import { formatChips } from "../lib/i18n";
import { Icon } from "../ui";
import { t } from "./texts";

/** A winner pays nothing to themselves, so their share is what the others' leave of the pot. */
function sharesOf({ winner, chips, payments }: WonPot) {
  const own = chips - sum(payments.map((payment) => payment.chips));
  return [{ payer: winner, chips: own }, ...payments];
}

/** One line for each pot, which opens to say who put in what. */
export function Pots({ pots, names }: { pots: readonly WonPot[]; names: Names }) {
  return (
    <div class="result-pots">
      {pots.map((pot) => (
        <details key={pot.name}>
          <summary>
            <Icon name="next" />
            <span>
              {pot.name}: <b>{nameAt(names, pot.winner)}</b>
              {pot.wonWith && `, ${pot.wonWith}`}
            </span>{" "}
            <b>{formatChips(pot.chips)}</b>
          </summary>
          <ul class="result-entries">
            {sharesOf(pot).map(({ payer, chips }) => (
              <li key={payer}>
                <span>{t().putIn(nameAt(names, payer))}</span> {formatChips(chips)}
              </li>
            ))}
          </ul>
        </details>
      ))}
    </div>
  );
}
