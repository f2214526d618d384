// @vitest-environment happy-dom

// @ts-expect-error: the client is checked without Node's types.
import { execFileSync } from "node:child_process";
import { render } from "preact";
import { expect, test } from "vitest";
import { language } from "../lib/i18n";
import type { Participant, View } from "../wire";
import { ResultPanel } from "./ResultPanel";

const PAIRS = "3h 3d 6h 6d 8h 8d Jh Jd Kc 2c";

const linesOf = (page: Element, row: string, part: string) =>
  [...page.querySelectorAll(row)].map((each) =>
    [...each.querySelectorAll(part)].map((line) => line.textContent.trim()).join(" | "),
  );

/** An's result of a game, Sâm lốc unless `terms` say otherwise, which the server's own rules play out. */
function resultOf(hands: string[], moves: string[], terms = {}) {
  const game = JSON.stringify({ game: "samloc", stake: 10, first: 0, hands, moves, ...terms });
  const command = ["-m", "tests.support.played", game];
  const view: View = JSON.parse(execFileSync(".venv/bin/python", command, { cwd: ".." }));
  const players = ["An", "Bình", "Lê Thị Kim Chi"].slice(0, hands.length).map((name) => ({ name }));

  function read(words: "en" | "vi") {
    language.value = words;
    const page = document.createElement("div");
    render(<ResultPanel view={view} players={players as Participant[]} />, page);
    return {
      title: page.querySelector("section")?.getAttribute("aria-label"),
      headline: page.querySelector("h2")?.textContent,
      ending: page.querySelector("[role=status]")?.textContent,
      payments: linesOf(page, ".result-players > li", ".name-given, .result-net, li"),
      pots: linesOf(page, "details", "summary, li"),
      chain: linesOf(page, ".payments li", "p"),
    };
  }
  return { en: read("en"), vi: read("vi") };
}

test("a chặt leaves its victim short", () => {
  const { en, vi } = resultOf(
    [PAIRS, "3s 4h 5d 6c 7s 8s 9s 9h 9d 9c"],
    ["decline", "decline", "play 2c", "play 9s 9h 9d 9c", "pass", "play 3s 4h 5d 6c 7s 8s"],
    { stacks: [250, 2000] },
  );
  expect(en.payments).toEqual([
    "Bình | +250",
    "An | −250 | Beaten by four of a kind (chặt) −200 | 9 cards left (owed 90 but ran out of chips) −50",
  ]);
  expect([en.headline, vi.headline]).toEqual(["You lose 250 chips", "Bạn mất 250 xu"]);
  expect(vi.title).toBe("Kết quả ván");
  expect(vi.payments).toEqual([
    "Bình | +250",
    "An | −250 | Bị tứ quý chặt: 20 lá −200 | Còn 9 lá (phải trả 90 nhưng không đủ xu) −50",
  ]);
});

test("a foul pays for a frozen player who still holds a 2", () => {
  const { en, vi } = resultOf(
    ["3s 4s 5s 6s 7s 8s 9s Ts 4d Ad", PAIRS, "3c 4c 4h 5c 5h 7h 7d Qs Qh As"],
    [
      ...["decline", "decline", "decline"],
      ...["play 3s 4s 5s 6s 7s 8s 9s Ts", "pass", "pass"],
      ...["play 4d", "pass", "pass"],
      "play Ad",
    ],
  );
  expect(en.payments).toEqual([
    "An | +480",
    "Bình | −240 | The extra for playing no card (cóng) −40 | Still holds a 2 (thối 2) −200",
    "Chi | −240 | Báo 1 foul: pays for the 10 cards that Bình holds −100 | Played no card (cóng) −140",
  ]);
  expect(vi.headline).toBe("Bạn thắng 480 xu!");
  expect(vi.ending).toBe("An thắng. Chi không chặn báo 1 nên phải đền.");
  expect(vi.payments).toEqual([
    "An | +480",
    expect.stringContaining("Thối 2: 20 lá"),
    "Chi | −240 | Đền báo 1: 10 lá của Bình −100 | Cóng: 14 lá −140",
  ]);
});

test("a blocked sâm", () => {
  const { en, vi } = resultOf(
    ["3s 4h 5d 6c 7s 9s 9h 9d Qc Kd", PAIRS],
    ["declare", "play Kd", "play 2c"],
  );
  expect(en.ending).toContain("Bình blocks the sâm, so An pays.");
  expect(en.payments).toEqual(["Bình | +200", "An | −200 | Blocked sâm"]);
  expect(vi.ending).toContain("Bình chặn được, An phải đền sâm.");
  expect(vi.payments).toEqual(["Bình | +200", expect.stringContaining("Đền sâm")]);
});

test("a winning deal", () => {
  const { en, vi } = resultOf(["3s 3c 5d 5c 7s 7h 9h 9d Qc Qd", PAIRS], [], { preset: "popular" });
  expect(en.ending).toContain("An wins at the deal with five pairs.");
  expect(en.payments).toEqual(["An | +200", "Bình | −200 | Lost to a winning deal (ăn trắng)"]);
  expect(vi.ending).toContain("An ăn trắng với năm đôi.");
  expect(vi.payments).toEqual(["An | +200", expect.stringContaining("Thua ăn trắng")]);
});

const XITO_HANDS = ["Ks Kh Kd 9d 7d", "7c As 8d 9h Jc", "Qs Qh Td 8c 7h"];
const XITO = { game: "xito", first: undefined, stacks: [200, 2000, 2000] };

test("each pot is one line, which opens to everybody's share", () => {
  const moves = ["bet 190", "call", "call", "bet 11", "call", "bet 11", "call", "bet 11", "call"];
  const { en, vi } = resultOf(XITO_HANDS, moves, XITO);
  expect(en.pots).toEqual([
    "Main pot: An, three of a kind 600 | An put in 200 | Bình put in 200 | Chi put in 200",
    "Side pot 1: Chi, pair 66 | Chi put in 33 | Bình put in 33",
  ]);
  expect(vi.payments).toEqual(["An | +400", "Chi | −167", "Bình | −233"]);
});

test("a pot that nobody contests names no hand, and leaves out a bet that nobody called", () => {
  const { vi } = resultOf(XITO_HANDS, ["bet 20", "call", "raise 50", "fold", "fold"], XITO);
  expect(vi.pots).toEqual(["Hũ: An 90 | An góp 30 | Bình góp 30 | Chi góp 30"]);
});
