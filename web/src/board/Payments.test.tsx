// @vitest-environment happy-dom

import { render } from "preact";
import { beforeEach, expect, test } from "vitest";
import { gameOf } from "../games";
import { language } from "../lib/i18n";
import type { Payment, View } from "../wire";
import { Payments } from "./Payments";

const NAMES = ["An", "Bình", "Chi", "Dũng"];
const { narration } = gameOf({ game: "samloc" } as View);

const pay = (payer: number, payee: number, chips: number, reason: string, more = {}): Payment => ({
  payer,
  payee,
  chips,
  reason,
  owed: chips,
  count: 0,
  for_seat: null,
  ...more,
});

function show(...payments: Payment[]) {
  const page = document.body;
  render(<Payments payments={payments} names={NAMES} stake={10} wording={narration} />, page);
  const rowsIn = (list: string) =>
    [...page.querySelectorAll(`${list} > li`)].map((row) =>
      [...row.children].map((line) => line.textContent?.trim()).join(" | "),
    );
  return { steps: rowsIn("ol"), others: rowsIn("ul") };
}

beforeEach(() => {
  language.value = "vi";
});

test("a chain that doubles keeps its order, apart from the same players' other debts", () => {
  expect(
    show(
      pay(0, 1, 200, "chop"),
      pay(1, 0, 400, "chop_doubled", { count: 2 }),
      pay(0, 1, 650, "chop_doubled", { count: 3, owed: 800 }),
      pay(1, 0, 20, "cards_left", { count: 2 }),
    ),
  ).toEqual({
    steps: [
      "An trả Bình 200 | Bị tứ quý chặt: 20 lá",
      "Bình trả An 400 | Bị chặt chồng, lần chặt thứ 2: gấp đôi 20 lá thành 40 lá",
      "An trả Bình 650 | Bị chặt chồng, lần chặt thứ 3: gấp đôi 40 lá thành 80 lá (phải trả 800 nhưng không đủ xu)",
    ],
    others: ["Bình trả An 20 | Còn 2 lá"],
  });
});

test("a chain that the last beaten player pays shows what is given back", () => {
  language.value = "en";
  const { steps } = show(
    pay(0, 1, 150, "chop"),
    pay(1, 0, 150, "chop_returned"),
    pay(1, 2, 300, "chop_stacked", { count: 2 }),
  );
  expect(steps).toEqual([
    "An pays Bình 150 | Beaten by four of a kind (chặt)",
    "Bình pays An 150 | Beaten in turn, so gives back what their own chặt won",
    "Bình pays Chi 300 | Beaten by chặt 2 of the chain: 2 × 15 = 30 stakes",
  ]);
});

test("a single chặt goes with the payer's other debts", () => {
  expect(show(pay(0, 1, 200, "chop"), pay(0, 1, 30, "cards_left", { count: 3 }))).toEqual({
    steps: [],
    others: ["An trả Bình 230 | Bị tứ quý chặt: 20 lá 200 | Còn 3 lá 30"],
  });
});

test("đền làng names whose penalties the offender pays", () => {
  const { others } = show(
    pay(3, 0, 100, "foul", { count: 10, for_seat: 1 }),
    pay(3, 0, 50, "frozen_extra", { for_seat: 1 }),
    pay(3, 0, 100, "twos_left", { count: 2, for_seat: 2 }),
    pay(3, 0, 50, "twos_left", { count: 1 }),
  );
  expect(others[0]?.split(" | ")).toEqual([
    "Dũng trả An 300",
    "Đền báo 1: 10 lá của Bình 100",
    "Đền làng: Bình cóng, thêm 5 lá 50",
    "Đền làng: Chi thối 2 (2 con), 10 lá 100",
    "Thối 2: 5 lá 50",
  ]);
});
