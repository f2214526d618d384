import { type DescribePayment, nameAt } from "../game-kit/descriptor";
import { formatChips } from "../lib/i18n";
import type { Payment } from "../wire";
import { t } from "./texts";
import "./payments.css";

interface Props {
  payments: readonly Payment[];
  names: readonly string[];
  describePayment: DescribePayment;
}

/** All that one payer pays one payee goes together, in the order of their first payment. */
function byParties(payments: readonly Payment[]) {
  const debts = new Map<
    string,
    Pick<Payment, "payer" | "payee" | "chips"> & { items: Payment[] }
  >();
  for (const payment of payments) {
    const { payer, payee } = payment;
    const key = `${payer} ${payee}`;
    const debt = debts.get(key) ?? { payer, payee, chips: 0, items: [] };
    debt.chips += payment.chips;
    debt.items.push(payment);
    debts.set(key, debt);
  }
  return [...debts];
}

/** Who pays whom, how much and why. It needs no view and no table. */
export function Payments({ payments, names, describePayment }: Props) {
  return (
    <ul class="payments">
      {byParties(payments).map(([key, { payer, payee, chips, items }]) => (
        <li key={key}>
          <p>
            <span>
              <b>{nameAt(names, payer)}</b> {t().pays}{" "}
              <b>{payee === null ? t().house : nameAt(names, payee)}</b>
            </span>{" "}
            <b class="payment-total">{formatChips(chips)}</b>
          </p>
          {items.map((item, index) => (
            <p key={index} class="payment-reason">
              <span>
                {describePayment(item, names)}
                {item.owed > item.chips && ` (${t().ranShort(formatChips(item.owed))})`}
              </span>{" "}
              {items.length > 1 && <span>{formatChips(item.chips)}</span>}
            </p>
          ))}
        </li>
      ))}
    </ul>
  );
}
