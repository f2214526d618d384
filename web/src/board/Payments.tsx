import { nameAt } from "../game-kit";
import { sum } from "../lib/amounts";
import { formatChips } from "../lib/i18n";
import type { Payment } from "../wire";
import { reasonOf, type Terms } from "./accounts";
import { t } from "./texts";
import "./payments.css";

interface Props extends Terms {
  payments: readonly Payment[];
}

/** All that one payer pays one payee goes together, in the order of their first payment. */
function byParties(payments: readonly Payment[]): Payment[][] {
  const debts = new Map<string, Payment[]>();
  for (const payment of payments) {
    const key = `${payment.payer} ${payment.payee}`;
    debts.set(key, [...(debts.get(key) ?? []), payment]);
  }
  return [...debts.values()];
}

/** Payments that have one payer and one payee. */
function Debt({ payments, ...terms }: Props) {
  const { names } = terms;
  const { payer, payee } = payments[0] as Payment;
  const total = sum(payments.map(({ chips }) => chips));
  return (
    <li>
      <p>
        <span>
          <b>{nameAt(names, payer)}</b> {t().pays}{" "}
          <b>{payee === null ? t().house : nameAt(names, payee)}</b>
        </span>{" "}
        <b class="payment-total">{formatChips(total)}</b>
      </p>
      {payments.map((item, index) => (
        <p key={index} class="payment-reason">
          <span>{reasonOf(item, terms)}</span>{" "}
          {payments.length > 1 && <span>{formatChips(item.chips)}</span>}
        </p>
      ))}
    </li>
  );
}

/** Who pays whom, how much and why. It needs no view and no table. */
export function Payments({ payments, ...terms }: Props) {
  const sequence = terms.wording.findSequence?.(payments);
  const others = payments.filter((payment) => !sequence?.steps.includes(payment));
  return (
    <div class="payments">
      {sequence && (
        <figure class="payment-sequence">
          <figcaption>{t().inOrder(sequence.name)}</figcaption>
          <ol>
            {sequence.steps.map((step, index) => (
              <Debt key={index} payments={[step]} {...terms} />
            ))}
          </ol>
        </figure>
      )}
      <ul>
        {byParties(others).map((debt, index) => (
          <Debt key={index} payments={debt} {...terms} />
        ))}
      </ul>
    </div>
  );
}
