// @vitest-environment happy-dom

// @ts-expect-error: the client is checked without Node's types.
import { execFileSync } from "node:child_process";
import { render } from "preact";
import { expect, test } from "vitest";
import { language } from "../lib/i18n";
import type { Participant, View } from "../wire";
import { ResultPanel } from "./ResultPanel";

const PAIRS = "3h 3d 6h 6d 8h 8d Jh Jd Kc 2c";

/** An's result of a game of Sâm lốc, which the server's own rules play out. */
function resultOf(hands: string[], moves: string[], terms = {}) {
  const game = JSON.stringify({ game: "samloc", stake: 10, first: 0, hands, moves, ...terms });
  const command = ["-m", "tests.support.played", game];
  const view: View = JSON.parse(execFileSync(".venv/bin/python", command, { cwd: ".." }));
  const players = ["An", "Bình", "Chi"].slice(0, hands.length).map((name) => ({ name }));

  function read(words: "en" | "vi") {
    language.value = words;
    const page = document.createElement("div");
    render(<ResultPanel view={view} players={players as Participant[]} />, page);
    return {
      title: page.querySelector("section")?.getAttribute("aria-label"),
      ending: page.querySelector("[role=status]")?.textContent,
      payments: [...page.querySelectorAll(".payments li")].map((row) =>
        [...row.children].map((line) => line.textContent?.trim()).join(" | "),
      ),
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
    "An pays Bình 250 | Beaten by four of a kind (chặt) 200 | 9 cards left (owed 90 but ran out of chips) 50",
  ]);
  expect(vi.title).toBe("Kết quả ván");
  expect(vi.payments).toEqual([
    "An trả Bình 250 | Bị tứ quý chặt: 20 lá 200 | Còn 9 lá (phải trả 90 nhưng không đủ xu) 50",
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
    "Chi pays An 240 | Báo 1 foul: pays for the 10 cards that Bình holds 100 | Played no card (cóng) 140",
    "Bình pays An 240 | The extra for playing no card (cóng) 40 | Still holds a 2 (thối 2) 200",
  ]);
  expect(vi.ending).toBe("An thắng. Chi không chặn báo 1 nên phải đền.");
  expect(vi.payments).toEqual([
    "Chi trả An 240 | Đền báo 1: 10 lá của Bình 100 | Cóng: 14 lá 140",
    expect.stringContaining("Thối 2: 20 lá"),
  ]);
});

test("a blocked sâm", () => {
  const { en, vi } = resultOf(
    ["3s 4h 5d 6c 7s 9s 9h 9d Qc Kd", PAIRS],
    ["declare", "play Kd", "play 2c"],
  );
  expect(en.ending).toContain("Bình blocks the sâm, so An pays.");
  expect(en.payments).toEqual(["An pays Bình 200 | Blocked sâm"]);
  expect(vi.ending).toContain("Bình chặn được, An phải đền sâm.");
  expect(vi.payments).toEqual([expect.stringContaining("Đền sâm")]);
});

test("a winning deal", () => {
  const { en, vi } = resultOf(["3s 3c 5d 5c 7s 7h 9h 9d Qc Qd", PAIRS], [], { preset: "popular" });
  expect(en.ending).toContain("An wins at the deal with five pairs.");
  expect(en.payments).toEqual(["Bình pays An 200 | Lost to a winning deal (ăn trắng)"]);
  expect(vi.ending).toContain("An ăn trắng với năm đôi.");
  expect(vi.payments).toEqual([expect.stringContaining("Thua ăn trắng")]);
});
