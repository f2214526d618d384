// @vitest-environment happy-dom

import { expect, test } from "vitest";
import type { SamLocView, XiToView } from "../wire";
import { samloc, xito } from "./registry";

test("Sâm lốc turns up what each seat still holds, in order of rank", () => {
  const view = { shown: null, log: [{ kind: "decline" }, { kind: "lead", cards: ["4h", "4d"] }] };
  const dealt = ["2s 4h Tc 4d 3c", "As 5c"].map((hand) => hand.split(" "));
  expect(samloc.turnUp?.(view as unknown as SamLocView, dealt).shown).toEqual([
    ["3c", "Tc", "2s"],
    ["5c", "As"],
  ]);
});

test("Xì tố turns up whichever of the first two cards is down, and none that is not dealt yet", () => {
  const seats = [["Kd"], ["Qs", "9c"], []].map((up) => ({ up, down: ["??"] }));
  const dealt = ["As Kd 7c", "Qs Jh 9c", "8d 8h Th"].map((hand) => hand.split(" "));
  const turned = xito.turnUp?.({ seats } as unknown as XiToView, dealt);
  expect(turned?.seats.map(({ down }) => down)).toEqual([["As"], ["Jh"], ["8d", "8h"]]);
});
