// @vitest-environment happy-dom

import { render } from "preact";
import { expect, test } from "vitest";
import { language } from "../../lib/i18n";
import type { Answer, View } from "../../wire";
import { Verdict } from "./Verdict";

const fold = { move: { verb: "fold" }, stakes: -5, is_right: true };
const raise = (chips: number, stakes: number) => ({ move: { verb: "raise", chips }, stakes });

test.each<[Answer, Answer, string, string]>([
  [fold, raise(11, -8), "Not the best: about 3 stakes lost.", "Yours Raise 11 −8 stakes"],
  [fold, { ...raise(11, -30), is_unmeasured: true }, "Not the best.", "Yours Raise 11 "],
  [
    { ...raise(200, 9), is_right: true },
    { ...raise(11, 6), is_right: true },
    "Right! Any size counts.",
    "Yours Raise 11 +6 stakes",
  ],
])(
  "the player's own raise is shown, with a figure only if it is its own",
  (best, own, ...words) => {
    language.value = "en";
    const page = document.createElement("div");
    const marked = { given: 1, solution: { answers: [best, own] } };
    render(<Verdict marked={marked} view={{ game: "xito" } as View} names={[]} />, page);
    const shown = page.querySelectorAll("h2, [data-role=yours]");
    expect([...shown].map((each) => each.textContent)).toEqual(words);
  },
);
