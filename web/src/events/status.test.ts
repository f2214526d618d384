// @vitest-environment happy-dom
import { beforeEach, expect, test } from "vitest";
import { language } from "../lib/i18n";
import type { EventView, GameInfo, OwnEntry } from "../wire";
import { usualTerms } from "./form/settings";
import { headlineOf, outlookOf, ownPartOf } from "./status";

const settings = usualTerms({ name: "samloc", usual_seats: 4 } as GameInfo, 10);
const table = { number: 1, code: "TABLE1", played: 2, seats: [] };
const seated: OwnEntry = {
  status: "playing",
  is_ready: false,
  standing: null,
  table,
  busy_in: null,
};

const RUNNING = {
  state: "running",
  round: 1,
  settings,
  players: 7,
  standings: [],
  placed: 0,
  busy: [],
  organisers: [{ player: 1, name: "An" }],
  me: seated,
  my_table: null,
  tables_in_play: 1,
  games_left: 3,
  takes_entries: true,
  seconds_left: null,
  awaited: 0,
} as unknown as EventView;

function said(changes: Partial<EventView>): string {
  const event = { ...RUNNING, ...changes };
  return [headlineOf(event), outlookOf(event), ownPartOf(event)].filter(Boolean).join(" | ");
}

beforeEach(() => {
  language.value = "en";
});

test("a player is told their own table's game, and everybody else the slowest table's", () => {
  expect(said({ my_table: "TABLE1" })).toMatch(/^Round 1\/3 · Game 3\/4 \| Your table is waiting/);
  expect(said({})).toMatch(/^Round 1\/3 · Game 2\/4 \| Waiting for 1 table, with up to 3 games/);
  expect(said({ games_left: 0, tables_in_play: 0 })).toMatch(/Game 4\/4 \| Every table has/);
});

test.each<[Partial<EventView>, RegExp]>([
  [{}, /Then comes round 2\. \| Keep this page open/],
  [{ round: 3 }, /Then comes the final result\.$/],
  [{ is_break: true, awaited: 2 }, /^Break after round 1\/3 \| Round 2 .* 2 more are ready/],
  [{ is_break: true, is_paused: true }, /^Paused after round 1\/3 \| No new game/],
  [{ is_paused: true, my_table: "TABLE1" }, /^Paused · Round 1\/3 .* organiser resumes play\.$/],
  [{ is_paused: true, is_ending: true }, /ending it early.* being played\.$/],
  [{ me: { ...seated, table: null } }, /you play from round 2/],
  [{ me: { ...seated, status: "withdrawn" } }, /You have withdrawn/],
  [{ me: { ...seated, status: "removed" } }, /has removed you/],
  [{ me: null }, /You can still enter/],
  [{ me: null, round: 2, takes_entries: false }, /No more players can enter/],
  [{ state: "cancelled" }, /^The event was cancelled \| There is no result.* place\.$/],
  [{ state: "over" }, /Nobody finished a game/],
  [{ is_paused: true, organisers: [] }, /Ask an owner of the room/],
  [{ is_held: true, busy: [{ player: 2, name: "Bình" }] }, /another event: Bình\. Play begins/],
  [{ me: { ...seated, busy_in: { id: "A", name: "Tết" } } }, /still playing in “Tết”/],
])("what comes next is said when %j", (changes, words) => {
  expect(said(changes)).toMatch(words);
});

test("a timed start that passed with too few players is not promised any more", () => {
  const timed = { state: "open", settings: { ...settings, starts_at: 1_800_000_000 } } as const;
  expect(said({ ...timed, seconds_left: 60 })).toContain("It starts by itself at");
  expect(said(timed)).toContain("Too few had entered");
});

test("a match has seats and games, and no rounds", () => {
  const match = { settings: { ...settings, is_match: true, rounds: 1 }, players: 3 };
  expect(said({ ...match, state: "open" })).toMatch(
    /^Waiting for players: 3\/4 .* 1 more player\./,
  );
  expect(said({ ...match, my_table: "TABLE1" })).toMatch(/^Game 3\/4/);
  expect(said({ ...match, state: "over" })).toMatch(/^Result of the match/);
});
