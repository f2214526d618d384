// @vitest-environment happy-dom

import { render } from "preact";
import { afterEach, expect, test, vi } from "vitest";
import { language } from "../lib/i18n";
import { enterVisit } from "../lib/visits";
import { RoomContext } from "../session/room";
import { me } from "../session/session";
import type { People, PeopleTable, PersonHere, RoomInfo } from "../wire";
import HomePage from "./HomePage";

const ROOM = {
  games: [{ name: "samloc", title: "Sâm lốc", min_seats: 2, max_seats: 5, usual_seats: 4 }],
  stakes: [10, 50],
  usual_stake: 10,
  turn_seconds: [10, 120],
} as unknown as RoomInfo;
const ME = { id: 1, name: "An", avatar: null, chips: 10_000, tables: [] };
const RULE = { key: "frozen", kind: "number", standard: 14, least: 10, most: 100 };
const CLUBS = [
  { id: "OFFICE", name: "Office" },
  { id: "FAMILY", name: "Family" },
];

const person = (player: number, name: string, more?: Partial<PersonHere>): PersonHere => ({
  ...{ player, name, avatar: null, is_playing: false, table: null, clubs: [] },
  ...more,
});

const table = (id: string, more?: Partial<PeopleTable>) =>
  ({
    id,
    settings: { game: "samloc", seats: 4, stake: 50, rules: {}, turn_seconds: 30 },
    faces: [person(2, "Lan")],
    buy_in: { least: 3000, usual: 10_000, most: 25_000 },
    ...{ others: 0, bots: 0, free_seats: 3, queued: 0, is_attended: true },
    ...more,
  }) as PeopleTable;

const page = document.body;
const sees = (words: string) => vi.waitFor(() => expect(page.textContent).toContain(words));
let sent: [string, Record<string, unknown>][];
let refusal: string | null;

function show(
  people: Partial<People>,
  { invite_only = true, tables = [] as object[], games = [] as object[] } = {},
) {
  const player = { ...ME, tables };
  const answers: Record<string, object> = {
    session: { me: player, ended_by: null },
    people: { has_people: true, tables: [], here: [], clubs: [], ...people },
    "me/clubs": { clubs: people.clubs ?? [] },
    "rules/samloc": { rules: [{ ...RULE, choices: [], numbers: [] }], presets: { standard: {} } },
    "buy-in": { least: 600, usual: 2000, most: 5000 },
    tables: { id: "NEW" },
    "me/games": { games },
    "games/FAMILY/record": { rules: { frozen: 30 } },
  };
  [sent, refusal] = [[], null];
  vi.stubGlobal("fetch", async (url: unknown, { body }: RequestInit) => {
    const path = String(url).replace(/^.*?api\/|\?.*/g, "");
    if (path.startsWith("tables")) sent.push([path, JSON.parse(String(body))]);
    if (path === "tables" && refusal) return Response.json({ code: refusal }, { status: 409 });
    return Response.json(answers[path] ?? { events: [], sets: [], received: [], made: [] });
  });
  language.value = "en";
  me.value = player as unknown as typeof me.value;
  enterVisit(Math.random());
  render(
    <RoomContext.Provider value={{ ...ROOM, invite_only }}>
      <HomePage />
    </RoomContext.Provider>,
    page,
  );
}

const button = (words: string) =>
  vi.waitUntil(() =>
    [...page.querySelectorAll("button")].find(
      (it) => it.textContent.includes(words) && !it.disabled,
    ),
  );
const tap = async (words: string) => (await button(words)).click();
const hasSent = (...requests: unknown[]) => vi.waitFor(() => expect(sent).toMatchObject(requests));

afterEach(() => {
  render(null, page);
  localStorage.clear();
});

test("a full table queues, at the terms that it shows", async () => {
  show({ tables: [table("FULL", { free_seats: 0, queued: 2 })] });
  await tap("Sâm lốc · Stake 502 in the queueLLanQueue");
  await hasSent(["tables/FULL/join", { game: "samloc", stake: 50 }]);
});

test("a row of a list tells of a pause and a queue, and no table is shown twice", async () => {
  const row = { people: ["An"], programs: [], is_paused: true, queued: 2 };
  const tables = ["OURS", "PRIVATE"].map((id) => ({ ...table(id), ...row }));
  show({ tables: [table("OURS", { is_mine: true })] }, { tables });
  await sees("3 seats free");
  const rows = [...page.querySelectorAll<HTMLAnchorElement>(".table-row")];
  expect(rows.map(({ hash }) => hash)).toEqual(["#/t/PRIVATE"]);
  expect(rows[0]?.textContent).toContain("Paused · 2 in the queue");
});

test("Play now says whom it joins, and at what stake", async () => {
  show({ tables: [table("LANS")] });
  await sees("Join Lan at a stake of 50.");
  await tap("Play now");
  await hasSent(["tables/LANS/join", { stake: 50 }]);
});

test("a large room shows its first tables, and the rest on a tap", async () => {
  show({ tables: [..."ABCDE"].map((id) => table(id)) });
  const more = await button("Show 2 more");
  expect(page.querySelectorAll(".people-table")).toHaveLength(3);
  more.click();
  await vi.waitFor(() => expect(page.querySelectorAll(".people-table")).toHaveLength(5));
});

test("two quick calls open one table, as a release stored it, for the club of the person", async () => {
  const last = { stake: 50, seats: 3, rules: { frozen: 25, gone: true }, turn_seconds: 45 };
  localStorage.setItem("chieubai.last-table.samloc", JSON.stringify(last));
  const here = [person(2, "Lan", { clubs: ["FAMILY"] }), person(3, "Tư", { clubs: ["OFFICE"] })];
  show({ here, clubs: CLUBS }, { invite_only: false });
  await sees("to a new table: Sâm lốc · Stake 50");
  for (const face of [await button("Lan"), await button("Tư")]) face.click();
  await hasSent(
    ["tables", { ...last, rules: {}, club: "FAMILY" }],
    ["tables/NEW/calls", { players: [2] }],
  );
  expect(sent[0]?.[1].rules).toEqual({ frozen: 25 });
});

test("at a new address, the last table is that of the last game with other people", async () => {
  const played = (id: string, stake: number, bot: string | null, is_for_points = false) => ({
    ...{ id, game: "samloc", stake, is_for_points },
    players: [{ bot: null }, { bot }],
  });
  const games = [
    played("BOTS", 10, "easy"),
    played("EVENT", 10, null, true),
    played("FAMILY", 50, null),
  ];
  show({ here: [person(2, "Lan")] }, { games });
  await sees("to a new table: Sâm lốc · Stake 50");
  await tap("Lan");
  await hasSent(
    ["tables", { stake: 50, seats: 5, rules: { frozen: 30 } }],
    ["tables/NEW/calls", {}],
  );
});

test("all who are free are called to the caller's own table", async () => {
  const here = [person(2, "Lan"), person(3, "Tư"), person(4, "Ba", { is_playing: true })];
  show({ here, tables: [table("MINE", { is_mine: true })] });
  await tap("Call the 2 who are free");
  await vi.waitFor(() => expect(sent).toEqual([["tables/MINE/calls", {}]]));
});

test("somebody whom the caller's table keeps out is called to a new one, by way of the form", async () => {
  const [here, tables] = [
    [person(2, "Tư", { clubs: ["FAMILY"] })],
    [table("MINE", { is_mine: true, club: "OFFICE" })],
  ];
  show({ here, tables, clubs: CLUBS }, { invite_only: false });
  await tap("Tư");
  await tap("Open the table");
  await hasSent(["tables", { club: "FAMILY" }], ["tables/NEW/calls", { players: [2] }]);
});

test.each([[["An"]], [["An", "Minh"]]])(
  "nobody is called to a private table of %j",
  async (people) => {
    const settings = { ...table("SECRET").settings, private: true };
    const secret = {
      ...table("SECRET", { settings }),
      people,
      programs: [],
      bots: 4 - people.length,
    };
    show({ here: [person(2, "Lan")] }, { tables: [secret] });
    await tap("Lan");
    await hasSent(
      ["tables", { private: false, club: null }],
      ["tables/NEW/calls", { players: [2] }],
    );
  },
);

test("Play now passes over a family's table that the player cannot afford", async () => {
  const buy_in = { least: 30_000, usual: 100_000, most: 250_000 };
  show({ tables: [table("RICH", { buy_in })] });
  await sees("Lan");
  await tap("Play now");
  await hasSent(["tables", { unless_seated: true, stake: 10 }]);
});

test("if the last terms are refused, the form opens, and the call follows it", async () => {
  show({ here: [person(2, "Lan")] });
  refusal = "not_enough_chips";
  await tap("Lan");
  const submit = await button("Open the table");
  refusal = null;
  submit.click();
  await hasSent(["tables", {}], ["tables", {}], ["tables/NEW/calls", { players: [2] }]);
});

test.each([
  [true, [], "Open a table", "sees it on their home page", { private: false, club: null }],
  [false, CLUBS, "Open a table", "Only members of “Office”", { club: "OFFICE" }],
  [false, [], "Play with friends", "Only people with the link", { private: true, club: null }],
])(
  "invite-only: %s, clubs: %j; the form says who will see",
  async (invite_only, clubs, opener, words, access) => {
    show({ clubs, has_people: invite_only || clubs.length > 0 }, { invite_only });
    await sees(opener === "Open a table" ? "Nobody else yet" : "Found a club to see");
    await tap(opener);
    await sees(words);
    await tap("Open the table");
    await hasSent(["tables", access]);
  },
);

test("a private table stays a choice", async () => {
  show({});
  await tap("Open a table");
  const field = await vi.waitUntil(() => page.querySelector("select"));
  field.value = "link";
  field.dispatchEvent(new Event("change"));
  await sees("Only people with the link can join.");
  await tap("Open the table");
  await hasSent(["tables", { private: true }]);
});
