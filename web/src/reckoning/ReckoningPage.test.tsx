// @vitest-environment happy-dom
import { render } from "preact";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { enterVisit } from "../lib/visits";
import { announce } from "../net/topics.test.support";
import { me, RoomContext } from "../session";
import type { Me, Reckoning, RoomInfo } from "../wire";
import { fetchEvening, linkTo, readSubject } from "./api";
import ReckoningPage from "./ReckoningPage";
import { ReckoningPanel } from "./ReckoningPanel";
import { messageOf } from "./wording";

vi.mock("../net/topics", () => import("../net/topics.test.support"));

const TODAY = "2027-02-07";
const CLUBS = ["NHA", "HOI"].map((id) => ({ id, name: `Hội ${id}` }));

const rowsOf = (...nets: number[]) =>
  nets.map((net, index) => {
    const place = 1 + nets.indexOf(net);
    return { player: index + 1, name: `Người ${index + 1}`, avatar: null, games: 3, net, place };
  });

const EMPTY: Reckoning = {
  club: null,
  time_zone: "Asia/Ho_Chi_Minh",
  today: TODAY,
  from: TODAY,
  to: TODAY,
  games: 0,
  rows: [],
  apart: { bots: 0, strangers: 0, fees: 0 },
  moments: [],
  last_played: null,
};
const PLAYED = { ...EMPTY, games: 3, rows: rowsOf(50, -50) };

let answer: Reckoning | { code: string };
let asked: string[];
let clubs: typeof CLUBS;

beforeEach(() => {
  [answer, asked, clubs] = [PLAYED, [], []];
  me.value = { id: 1 } as Me;
  localStorage.clear();
  vi.stubGlobal("fetch", async (url: string) => {
    if (url === "api/me/clubs") return Response.json({ clubs });
    asked.push(url.replace("api/reckoning?", ""));
    return Response.json(answer, { status: "code" in answer ? 403 : 200 });
  });
});

afterEach(() => {
  render(null, document.body);
  vi.unstubAllGlobals();
});

function open(subject: string, invite_only: boolean, isAtTable = false) {
  render(null, document.body);
  enterVisit(Math.random());
  render(
    <RoomContext.Provider value={{ invite_only, games: [] } as unknown as RoomInfo}>
      {isAtTable ? <ReckoningPanel /> : <ReckoningPage subject={subject} />}
    </RoomContext.Provider>,
    document.body,
  );
}

const shows = (text: string) => vi.waitFor(() => expect(document.body.textContent).toContain(text));
const asks = (query: string) => vi.waitFor(() => expect(asked.at(-1)).toBe(query));
const button = (text: string) =>
  [...document.querySelectorAll("button")].find((it) => it.textContent === text);

function enter(field: Element | null | undefined, value: string, type: string) {
  Object.assign(field as Element, { value }).dispatchEvent(new Event(type, { bubbles: true }));
}

test("an empty evening offers the last one, and fills when a game ends", async () => {
  answer = { ...EMPTY, last_played: "2027-02-03" };
  open("", true);
  await shows("Tối nay chưa có ván nào");
  expect(document.querySelector("select")).toBeNull();
  button("Xem tối 3/2/2027")?.click();
  await asks("from=2027-02-03&to=2027-02-03");
  button("Tối nay")?.click();
  await asks("");
  answer = PLAYED;
  announce("reckoning");
  await shows("−50");
});

test.each([
  [false, 1],
  [true, 0],
])(
  "a room with no games leads on to play, unless it is at a table: %s",
  async (isAtTable, links) => {
    answer = EMPTY;
    open("", true, isAtTable);
    await shows("Tối nay chưa có ván nào");
    expect(document.querySelectorAll(".notice a")).toHaveLength(links);
  },
);

test("the days are counted from the room's evening, and may be picked in either order", async () => {
  open("", true);
  await shows("−50");
  button("Tối qua")?.click();
  await asks("from=2027-02-06&to=2027-02-06");
  button("Tết này")?.click();
  await asks("from=2027-01-30&to=2027-02-20");
  button("Chọn ngày")?.click();
  await shows("Từ tối");
  enter(document.querySelector("input"), "2027-03-01", "input");
  await asks("from=2027-02-20&to=2027-03-01");
  expect([...document.querySelectorAll("input")].map((it) => it.value)).toEqual([
    "2027-03-01",
    "2027-02-20",
  ]);
});

test("an open room is shown by club, and remembers which", async () => {
  open("", false);
  await shows("Bạn vào một hội");
  expect(asked).toEqual([]);
  clubs = CLUBS;
  open("", false);
  await asks("club=NHA");
  enter(document.querySelector("select"), "HOI", "change");
  await asks("club=HOI");
  asked = [];
  open("", false);
  await shows("−50");
  expect(asked).toEqual(["club=HOI"]);
  answer = { code: "not_member" };
  announce("club/HOI");
  await vi.waitFor(() => expect(document.body.textContent).not.toContain("−50"));
});

test("a link opens the same days and people, and passes over a day that does not exist", () => {
  const span = { from: "2027-02-06", to: "2027-02-09" };
  const link = linkTo({ ...EMPTY, ...span, club: { id: "NHA", name: "" } });
  expect(readSubject(link.replace("#/tonight/", ""))).toEqual({ span, club: "NHA" });
  expect(readSubject("2027-02-30_2027-13-01")).toEqual({});
});

test("a message has ties, what went to others, and the games' own words", async () => {
  const moment = { replay: "G", ended_at: 0, detail: null, other: null, chips: 200, cards: [] };
  answer = {
    ...PLAYED,
    from: "2027-01-30",
    to: "2027-02-20",
    rows: rowsOf(1500, 1500, -3020),
    apart: { bots: 15, strangers: 0, fees: 5 },
    moments: [
      { ...moment, game: "samloc", kind: "chop", name: "Người 1", other: "" },
      { ...moment, game: "samloc", kind: "from_a_later_release", name: "Người 1" },
      { ...moment, game: "xito", kind: "rare_hand", name: "Người 3", detail: "flush", chips: -9 },
    ],
  };
  expect(messageOf(await fetchEvening("reckoning")).split("\n")).toEqual([
    "Chiếu Bài · Tết Đinh Mùi",
    "3 ván · 3 người",
    "",
    "🥇 Người 1: +1.500",
    "🥇 Người 2: +1.500",
    "3. Người 3: −3.020",
    "(Máy: +15)",
    "(Phí bàn: +5)",
    "",
    "⭐ Chặt: Người 1 chặt người ngoài, ăn 200 xu.",
    "⭐ Thùng: Người 3 bài đẹp mà vẫn thua 9 xu.",
  ]);
});

test("a message adds up those whom it cannot name", async () => {
  answer = { ...PLAYED, rows: rowsOf(204, ...Array(102).fill(-2)) };
  const lines = messageOf(await fetchEvening("reckoning")).split("\n");
  expect(lines.slice(-2)).toEqual(["2. Người 100: −2", "(3 người khác: −6)"]);
});
