// @vitest-environment happy-dom

/** A game that exists only here, with no coach and no lesson, is added to the registry alone. */

import { type ComponentChild, render } from "preact";
import { afterEach, expect, test, vi } from "vitest";
import type { BaseView, GameDescriptor } from "./game-kit/descriptor";
import ReplayPage from "./history/replay/ReplayPage";
import { GameOffer } from "./home/GameOffer";
import { SoloDialog } from "./home/SoloDialog";
import { HouseRulesFields } from "./house-rules/HouseRulesFields";
import RulesPage from "./house-rules/RulesPage";
import { language } from "./lib/i18n";
import LessonPage from "./practice/lessons/LessonPage";
import { RoomContext } from "./session/room";
import { me } from "./session/session";
import { isDealtAsShown } from "./table/fairness/DealCheck";
import { TablePage } from "./table/TablePage";
import type { GameInfo, Me, RoomInfo, View } from "./wire";

/** Each seat has one card and shows it, and the higher one wins. */
interface HighCardView extends BaseView {
  game: "highcard";
  card: string;
  log: { kind: "show"; seat: number; cards: string[] }[];
}

vi.mock("./games/registry", () => {
  const highcard: GameDescriptor<HighCardView> = {
    offer: { cards: ["As"], tagline: () => "One card each" },
    houseRules: {
      rules: () => ({ prize: { name: "Prize", about: "What the loser pays." } }),
      units: { prize: () => "beans" },
      presetHints: () => ({ tet: "Double for the new year" }),
      presetNames: () => ({ tet: "Tết" }),
      findConflicts: () => ({ prize: "Not with these rules" }),
    },
    loadRules: async () => ({ default: () => ({ aim: "The higher card wins.", sections: [] }) }),
    Holding: ({ seat }) => <p>Holding {seat}</p>,
    Centre: ({ view }) => <p>{view.log.length} shown</p>,
    Controls: ({ view, onMove }) => (
      <button type="button" id="show" onClick={() => onMove(`show ${view.card}`)} />
    ),
    Shown: ({ seat }) => <p>Shown by {seat}</p>,
    stack: () => 777,
    isOut: () => false,
    isSimultaneous: () => false,
    ownCards: ({ card }) => [card],
    cues: () => [],
    keys: () => [],
    narration: {
      describeEvent: ({ seat }, _, names) => `${names[seat]} turns up`,
      describeEnding: (_, names) => `${names[0]} is higher.`,
      describePayment: ({ reason }) => `For the ${reason} card`,
    },
    fairDeal: {
      deckSize: () => 52,
      slotsPerSeat: 1,
      isDealtAsShown: ({ seat, card }, placeOf) => placeOf(seat ?? -1, card) === 0,
    },
  };
  return { highcard };
});

const GAME: GameInfo = {
  name: "highcard",
  title: "High card",
  min_seats: 2,
  max_seats: 2,
  usual_seats: 2,
  turns_a_seat: 1,
  event_stack: null,
  presets: [],
};
const ROOM = { games: [GAME], turn_seconds: [5, 60] } as RoomInfo;
const HOUSE_RULES = {
  rules: [
    { key: "prize", kind: "number", standard: 1, least: 1, most: 9, choices: [], numbers: [] },
  ],
  presets: { standard: {}, tet: { prize: 2 } },
};
const PLAYERS = ["An", "Bình"].map((name, position) => ({
  name,
  position,
  player: position + 1,
  bot: position ? "easy" : null,
  avatar: position ? null : "cat",
}));
const DEALT: HighCardView = {
  game: "highcard",
  seat: 0,
  stake: 10,
  to_act: [0],
  moves: [{ verb: "show" }],
  result: null,
  card: "As",
  log: [],
};
const PAYMENT = {
  payer: 1,
  payee: 0,
  chips: 10,
  owed: 10,
  reason: "lower",
  count: 0,
  for_seat: null,
};
const OVER: HighCardView = {
  ...DEALT,
  to_act: [],
  moves: [],
  log: [{ kind: "show", seat: 0, cards: ["As"] }],
  result: { winner: 0, net: [10, -10], fee: 0, payments: [PAYMENT] },
};

const page = document.body;
const find = (selector: string) => page.querySelector<HTMLElement>(selector);
const sees = (words: string) => vi.waitFor(() => expect(page.textContent).toContain(words), 5000);

function show(content: ComponentChild, answer?: object) {
  language.value = "en";
  vi.stubGlobal("fetch", async () => Response.json(answer));
  render(<RoomContext.Provider value={ROOM}>{content}</RoomContext.Provider>, page);
}

afterEach(() => {
  render(null, page);
  vi.unstubAllGlobals();
});

test("it is offered on the home page, without a lesson", () => {
  show(<GameOffer game={GAME} />);
  expect(page.textContent).toContain("One card each");
  expect(find("[data-card=As]")).not.toBeNull();
  expect([...page.querySelectorAll("a")].map(({ hash }) => hash)).toEqual(["#/rules/highcard"]);
  show(<SoloDialog onClose={() => {}} />);
  expect(page.textContent).toContain("Choose bots");
  expect(find("a[href*=learn]")).toBeNull();
});

test("it has a rules page, and no lesson to lead to", async () => {
  show(<RulesPage subject="highcard" />, HOUSE_RULES);
  await sees("The higher card wins.");
  expect(find("a[href*=learn]")).toBeNull();
  show(<LessonPage subject="highcard" />);
  await sees("There is no such page.");
});

test("its house rules are worded in the form", async () => {
  const value = { game: "highcard", stake: 10, seats: 2, rules: { prize: 3 }, turn_seconds: 30 };
  show(<HouseRulesFields value={value} onChange={() => {}} />, HOUSE_RULES);
  await sees("StandardTếtDouble for the new year");
  await sees("PrizeWhat the loser pays.beansNot with these rulesChanged. Standard: 1 beans");
});

test("it is played and announced at a live table, with no coach", async () => {
  const sent: object[] = [];
  let receive = (_: object) => {};
  class FakeSocket {
    static OPEN = 1;
    readyState = 1;
    onmessage?: (event: { data: string }) => void;
    constructor() {
      receive = (update) =>
        this.onmessage?.({
          data: JSON.stringify({ type: "update", clock: null, log_start: 0, ...update }),
        });
    }
    send = (text: string) => sent.push(JSON.parse(text));
    close() {}
  }
  vi.stubGlobal("WebSocket", FakeSocket);
  me.value = { id: 1 } as Me;
  const settings = { game: "highcard", seats: 2, stake: 10, rules: {} };
  const table = {
    settings,
    seats: PLAYERS.map((player) => ({ ...player, presence: "here", chips: 777 })),
    removed: [],
    deal: { id: "D1", number: 1, players: PLAYERS, settings },
  };
  show(<TablePage subject="K7M2XP" />);
  receive({
    seq: 1,
    turn: 1,
    table,
    view: DEALT,
    promise: { root: "", commitments: [], seeds: [] },
  });
  await sees("Bình777EasyHolding 1");
  expect(find("[data-tool=log]")).not.toBeNull();
  expect(find("[data-tool=hint]")).toBeNull();
  find("[data-tool=keyboard]")?.click();
  await sees("Start the next game");
  expect(page.textContent).not.toContain("A hint");

  find("#show")?.click();
  expect(sent).toContainEqual({ type: "move", id: 1, turn: 1, move: "show As" });
  receive({ seq: 2, turn: 2, ack: 1, view: OVER });
  await sees("An turns up Ace of spades. An is higher. You gain 10 chips.");
  find("[aria-keyshortcuts=V]")?.click();
  await sees("Bình−10Shown by 1For the lower card");
  expect(find(".result-paper")?.textContent).not.toContain("Review");
  for (const part of [".mat-seat", ".result-players"]) {
    const faces = [...page.querySelectorAll<HTMLElement>(`${part} .avatar`)];
    expect(faces.map(({ style }) => style.backgroundImage).join()).toMatch(/zodiac\.svg.*bots\//);
    // The cat is the fourth of twelve.
    expect(faces[0]?.style.backgroundPositionX).toMatch(/^27\.27/);
  }
  receive({ type: "chat", lines: [{ id: "1", player: 1, name: "An", text: "Hay quá" }] });
  await vi.waitFor(() => expect(find(".result-speeches")?.textContent).toBe("An Hay quá"), 5000);
});

test("it is replayed, with no review", async () => {
  const steps = [
    { view: DEALT, events: 0, move: null },
    { view: OVER, events: 1, move: "0 show As" },
  ];
  show(<ReplayPage subject="D1" />, { id: "D1", seat: 0, ended_at: 0, players: PLAYERS, steps });
  await sees("0 shown");
  expect(find('[aria-label="Game log"]')).not.toBeNull();
  expect(find('[aria-label="Review this game"]')).toBeNull();
  find('[aria-label="Next step"]')?.click();
  await sees("An turns up");
  find('[aria-label="Last step"]')?.click();
  await sees("Shown by 1");
});

test("its cards are checked against the deal", () => {
  // A real game's view is in the generated `View`.
  const view = DEALT as unknown as View;
  expect(isDealtAsShown(view, new Map([["As", 0]]))).toBe(true);
  expect(isDealtAsShown(view, new Map([["As", 1]]))).toBe(false);
});
