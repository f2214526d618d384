// @vitest-environment happy-dom

import { type ComponentChild, render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { language } from "../lib/i18n";
import { route } from "../lib/router";
import type { SocketListener } from "../net/ReconnectingSocket";
import { announce } from "../net/topics.test.support";
import { me, RoomContext, useGuestName } from "../session";
import { Form, Toaster } from "../ui";
import type { Knock, Me, OwnKnock, RoomInfo } from "../wire";
import InvitationPage, { keptOut } from "./InvitationPage";
import IsThisYou from "./IsThisYou";
import KnockWatcher from "./KnockWatcher";

let door: SocketListener<{ type: string }>;

vi.mock("../net/topics", () => import("../net/topics.test.support"));
vi.mock("../net/ReconnectingSocket", () => ({
  ReconnectingSocket: class {
    constructor(_path: string, listener: typeof door) {
      door = listener;
    }
    close() {}
  },
}));

const face = (id: number, name: string) => ({ id, name, avatar: null, games: id });
const BA = face(2, "Bà Nội");
const ROOM = { invite_only: true, games: [], max_name_length: 20 } as unknown as RoomInfo;

/** The room's answers by method and path. A string is a refusal, and nothing is no answer. */
let answers: Record<string, (body: Record<string, unknown>) => object | string | undefined>;
let sent: [string, unknown][];
let knock: OwnKnock | null;

const text = () => document.body.textContent;
const bodiesOf = (key: string) => sent.filter(([each]) => each === key).map(([, body]) => body);

async function pass(ms = 0) {
  for (const step of [ms, 0, 0])
    await act(async () => void (await vi.advanceTimersByTimeAsync(step)));
}

async function show(page: ComponentChild) {
  const whole = [page, <IsThisYou key="question" />, <Toaster key="toasts" />];
  render(<RoomContext.Provider value={ROOM}>{whole}</RoomContext.Provider>, document.body);
  await pass();
}

async function tap(label: string) {
  const buttons = [...document.querySelectorAll("button")];
  const button = buttons.findLast((it) =>
    (it.getAttribute("aria-label") ?? it.textContent).endsWith(label),
  );
  expect(button, label).toBeDefined();
  button?.click();
  await pass();
}

async function type(name: string) {
  const field = document.querySelector("input") as HTMLInputElement;
  field.value = name;
  await act(() => void field.dispatchEvent(new Event("input")));
}

async function becomes(state: OwnKnock["state"]) {
  knock = knock && { ...knock, state };
  door.onMessage({ type: "changed" });
  await pass();
}

await keptOut.load();

beforeEach(() => {
  vi.useFakeTimers();
  language.value = "en";
  me.value = knock = null;
  route.value = { page: "invite", subject: "abc" };
  sent = [];
  answers = {
    "GET session": () => ({ me: null }),
    "POST invitations/check": () => ({ admits: true }),
    "POST faces": () => ({ faces: [BA] }),
    "POST guests": ({ name, unless_known }) => (unless_known ? "name_known" : { id: 9, name }),
    "GET knock": () => ({ knock }),
    "POST knock": () => {
      knock = { face: BA, number: 472, state: "unseen", seconds_left: 7200, owners: ["Tuấn"] };
      return { knock };
    },
    "DELETE knock": () => {
      knock = null;
      door.onMessage({ type: "changed" });
      return { knock };
    },
    "POST knock/use": () => BA,
  };
  vi.stubGlobal("fetch", async (url: string, { method, body }: RequestInit) => {
    const [key, given] = [`${method} ${url.replace("api/", "")}`, JSON.parse(`${body ?? "{}"}`)];
    sent.push([key, given]);
    const answer = answers[key]?.(given);
    if (typeof answer === "string") return Response.json({ code: answer }, { status: 409 });
    return answer && Response.json(answer);
  });
});

afterEach(async () => {
  await act(() => render(null, document.body));
  await pass(5000);
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a face waits without asking again, says whom to call, and comes in by itself", async () => {
  await show(<InvitationPage />);
  await tap("Bà Nội");
  expect(text()).toMatch(/Bà Nội472.*Ringing the owner/);
  const asked = sent.length;
  await pass(600_000);
  expect(text()).toContain("Call or message Tuấn");
  expect(sent).toHaveLength(asked);
  await becomes("seen");
  expect(text()).toContain("page has rung");
  await becomes("approved");
  expect(me.value?.id).toBe(BA.id);
});

test("an approval whose answer was lost is asked for again, though the knock is gone", async () => {
  await show(<InvitationPage />);
  await tap("Bà Nội");
  answers["POST knock/use"] = () => {
    knock = null;
    return undefined;
  };
  await becomes("approved");
  await pass(1500);
  answers["POST knock/use"] = () => BA;
  await pass(3000);
  expect(me.value?.id).toBe(BA.id);
});

test("a refusal, a change of mind and the end of the wait all lead back to the faces", async () => {
  await show(<InvitationPage />);
  await tap("Bà Nội");
  await becomes("refused");
  await tap("Choose again");
  await tap("Bà Nội");
  await tap("Cancel and choose again");
  expect(text()).not.toContain("run out");
  await tap("Bà Nội");
  knock = null;
  await pass(7_200_000);
  expect(text()).toMatch(/Who are you\?.*run out/);
});

test("a typed name that is known leads to its face, and makes nobody", async () => {
  await show(<InvitationPage />);
  await type("ba noi");
  await tap("Come in");
  await tap("Yes, I am Bà Nội");
  expect(text()).toMatch(/Waiting for the owner/);
  expect(text()).not.toMatch(/Is this you|already has/);
  expect(me.value).toBeNull();
});

test("any other form asks too, offers no face, and goes on only with a player", async () => {
  const sit = vi.fn();
  function Seat() {
    const guest = useGuestName();
    return (
      <Form label="Sit" onSubmit={() => guest.ensure().then(sit)}>
        {guest.field}
      </Form>
    );
  }
  await show(<Seat />);
  await type("Minh");
  await tap("Sit");
  expect(text()).toMatch(/Is this you\?.*Sign in/);
  await tap("Close");
  expect(sit).not.toHaveBeenCalled();
  await tap("Sit");
  await tap("No, I am somebody new");
  expect([me.value?.name, sit.mock.calls.length, bodiesOf("POST faces")]).toEqual(["Minh", 1, []]);
});

test("the owner's one tap leaves out everybody who has a warning", async () => {
  const asker = (id: number, name: string, ...risks: Knock["risks"]) => ({
    id: name,
    face: face(id, name),
    number: 100 + id,
    risks,
  });
  let waiting = [
    asker(1, "An"),
    asker(2, "Bình"),
    asker(3, "Chi", "holds_cards"),
    asker(4, "Dũng", "holds_cards"),
    asker(5, "Em", "is_here"),
  ];
  answers["POST admin/knocks"] = () => ({ waiting });
  answers["POST admin/let-in"] = ({ shown }) => {
    const approved = Object.keys(shown as object);
    waiting = waiting.filter(({ id }) => !approved.includes(id));
    return { waiting, approved };
  };
  me.value = { id: 7, role: "owner" } as Me;
  await show(<KnockWatcher />);
  await tap("Let 2 in");
  await tap("Look");
  await tap("Close");
  expect(text()).not.toContain("come back");
  waiting = [...waiting, asker(6, "Giang", "has_rival")];
  announce("knocks");
  await pass();
  expect(text()).not.toMatch(/Let (\d+ )?in/);
  await tap("Look");
  await tap("Let 2 in");
  expect(text()).toMatch(/Em 105.*in the room now/);
  await tap("Let in: Em, Number 105");
  expect(bodiesOf("POST admin/let-in")).toEqual([
    { shown: { An: [], Bình: [] } },
    { shown: { Chi: ["holds_cards"], Dũng: ["holds_cards"] } },
    { shown: { Em: ["is_here"] } },
  ]);
});
