import { type Names, nameAt, type PaymentWording } from "../game-kit";
import { sum } from "../lib/amounts";
import { formatChips } from "../lib/i18n";
import type { Payment } from "../wire";
import { t } from "./texts";

export interface Terms {
  names: Names;
  stake: number;
  wording: PaymentWording;
}

/** One part of a seat's gain or loss. */
export interface Entry {
  words: string;
  chips: number;
}

export function reasonOf(payment: Payment, { names, stake, wording }: Terms): string {
  const reason = wording.describePayment(payment, names, stake);
  const { owed, chips } = payment;
  return owed > chips ? `${reason} (${t().ranShort(formatChips(owed))})` : reason;
}

const gainOf = (seat: number, payments: readonly Payment[]) =>
  sum(payments.map(({ payer, payee, chips }) => chips * (+(payee === seat) - +(payer === seat))));

/**
 * What adds up to the seat's gain or loss. One who has only been paid needs no entry, since each
 * payment is explained at its payer. A sequence has a list of its own, and is one entry here.
 */
export function entriesOf(seat: number, payments: readonly Payment[], terms: Terms): Entry[] {
  const { names, wording } = terms;
  const sequence = wording.findSequence?.(payments);
  const single = payments.filter((payment) => !sequence?.steps.includes(payment));
  const payees = new Set(single.flatMap(({ payee }) => payee ?? []));
  if (!payments.some(({ payer }) => payer === seat)) return [];

  const paid = single
    .filter(({ payer }) => payer === seat)
    .map((payment) => {
      const isNamed = payees.size > 1 && payment.payee !== null;
      const to = isNamed ? `, ${t().paidTo(nameAt(names, payment.payee))}` : "";
      return { words: reasonOf(payment, terms) + to, chips: -payment.chips };
    });
  const received = single.filter(({ payee }) => payee === seat);
  const payers = [...new Set(received.map(({ payer }) => nameAt(names, payer)))];
  const isInSequence = sequence?.steps.some(({ payer, payee }) => payer === seat || payee === seat);
  return [
    sequence && isInSequence && { words: sequence.name, chips: gainOf(seat, sequence.steps) },
    payers.length > 0 && { words: t().paidBy(payers.join(", ")), chips: gainOf(seat, received) },
    ...paid,
  ].filter((entry) => !!entry);
}
