// @vitest-environment happy-dom

import { expect, test } from "vitest";
import { gameOf } from "../games";
import { sum } from "../lib/amounts";
import { language } from "../lib/i18n";
import type { Payment, View } from "../wire";
import { entriesOf } from "./accounts";

const names = ["An", "Bình", "Chi"];
const terms = { names, stake: 10, wording: gameOf({ game: "samloc" } as View).narration };

const pay = (payer: number, payee: number | null, chips: number, reason: string) =>
  ({ payer, payee, chips, reason, owed: chips, count: 5, for_seat: null }) as Payment;

test("where several are paid, each entry says who", () => {
  language.value = "en";
  const payments = [pay(0, 1, 200, "chop"), pay(1, 2, 50, "cards_left"), pay(2, null, 2, "fee")];
  const lines = (seat: number) =>
    entriesOf(seat, payments, terms).map(({ words, chips }) => `${words} ${chips}`);
  expect([0, 1, 2].map(lines)).toEqual([
    ["Beaten by four of a kind (chặt), to Bình -200"],
    ["From An 200", "5 cards left, to Chi -50"],
    ["From Bình 50", "5% fee on the winnings -2"],
  ]);
});

test("whichever payments there are, a payer's entries add up to their gain", () => {
  const all = [
    ...[pay(0, 1, 1, "chop"), pay(1, 0, 2, "chop_returned"), pay(1, 2, 4, "chop_stacked")],
    ...[pay(0, 2, 8, "cards_left"), pay(0, 2, 16, "twos_left"), pay(2, 1, 32, "out_on_twos")],
    pay(2, null, 64, "fee"),
  ];
  for (let chosen = 0; chosen < 2 ** all.length; chosen++) {
    const payments = all.filter(({ chips }) => chosen & chips);
    const total = (side: "payer" | "payee", seat: number) =>
      sum(payments.filter((it) => it[side] === seat).map(({ chips }) => chips));
    for (const seat of new Set(payments.map(({ payer }) => payer))) {
      const explained = sum(entriesOf(seat, payments, terms).map(({ chips }) => chips));
      expect(explained).toBe(total("payee", seat) - total("payer", seat));
    }
  }
});
