// @vitest-environment happy-dom

import { expect, test } from "vitest";
import type { EventStanding } from "../../wire";
import { rosterOf } from "./PlayersDialog";

const standing = (player: number, more: Partial<EventStanding>) =>
  ({ player, status: "playing", ...more }) as EventStanding;

test("an organiser finds each player once, by a name typed without its marks", () => {
  const event = {
    standings: [standing(1, { name: "Đức" }), standing(2, { name: "Ánh" })],
    removed: [{ player: 1, name: "Đức" }],
    deputy: 3,
    organisers: [
      { player: 2, name: "Ánh" },
      { player: 3, name: "Bình" },
    ],
  };
  const found = (search: string) => rosterOf(event, search).map((it) => `${it.name} ${it.status}`);
  expect(found("")).toEqual(["Ánh playing", "Bình withdrawn", "Đức removed"]);
  expect(found(" DUC")).toEqual(["Đức removed"]);
});
