// @vitest-environment happy-dom

import { expect, test } from "vitest";
import type { EventStanding } from "../wire";
import { stepsOf } from "./places";
import { pageOf } from "./TelevisionPage";

const standing = (player: number, more: Partial<EventStanding>) =>
  ({ player, name: "", place: 1, games: 1, status: "playing", ...more }) as EventStanding;

const podium = (...places: number[]) =>
  stepsOf(places.map((place, player) => standing(player, { place }))).map(
    ({ place, named, others }) => [place, named.length, others],
  );

test("those who share a place share its step, and a crowd is counted", () => {
  expect(podium(1, 1, 3, 4).join(" ")).toBe("1,2,0 3,1,0");
  expect(podium(1, 2, 2, 2, 2, 2, 2, 8).join(" ")).toBe("1,1,0 2,4,2");
});

test("nobody who is marked, or has no place, is on the podium", () => {
  const others = [standing(2, { place: 2, mark: "withdrawn" }), standing(3, { place: null })];
  expect(stepsOf([standing(1, {}), ...others]).map(({ place }) => place)).toEqual([1]);
});

test("pages show everybody in turn, with the leaders on each", () => {
  const items = [1, 2, 3, 4, 5, 6, 7];
  const shown = [0, 1, 2, 3].map((turns) => pageOf(items, 4, turns, 2).shown.join(""));
  expect(shown).toEqual(["1234", "1256", "127", "1234"]);
  expect(pageOf(items, 7, 5, 2)).toEqual({ shown: items, page: 1, pages: 1 });
  expect(pageOf([], 4, 1, 2)).toEqual({ shown: [], page: 1, pages: 1 });
});
