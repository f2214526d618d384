// @vitest-environment happy-dom

import { type ComponentChild, render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { signIn } from "./account/api";
import InvitationPage, { keptOut } from "./account/InvitationPage";
import MovePage from "./account/MovePage";
import { BotToken } from "./account/OwnBots";
import { language } from "./lib/i18n";
import { links, route } from "./lib/router";
import { noteRefusal, request } from "./net/api";
import { announce } from "./net/topics.test.support";
import { RenameForm } from "./session/NameField";
import { RoomWatcher } from "./session/RoomNotice";
import { latestRoom, RoomContext } from "./session/room";
import { enterAsGuest, isBanned, loadMe, me } from "./session/session";
import { CodeForm } from "./sharing/CodeForm";
import { ShareLink } from "./sharing/ShareLink";
import type { Me, RoomInfo } from "./wire";

vi.mock("./net/topics", () => import("./net/topics.test.support"));

await keptOut.load();

const AN = { id: 1, name: "An", avatar: "cat" } as Me;
const BINH = { id: 2, name: "Bình" } as Me;

/** The server's answers, by method and path. */
let answers: Record<string, () => Response | Promise<Response>>;
let asked: string[];

const refusal = (code: string, headers = {}) => Response.json({ code }, { status: 400, headers });
const text = () => document.body.textContent;
const pass = (ms = 0) => act(async () => void (await vi.advanceTimersByTimeAsync(ms)));

async function show(page: ComponentChild, invite_only = true, more = {}) {
  const room = { invite_only, games: [], max_name_length: 20, ...more } as unknown as RoomInfo;
  await act(() =>
    render(<RoomContext.Provider value={room}>{page}</RoomContext.Provider>, document.body),
  );
  await pass();
}

async function tap(label: string) {
  const buttons = [...document.querySelectorAll("button")];
  buttons.findLast((each) => each.textContent === label)?.click();
  await pass();
}

async function submit(typed: string) {
  const field = document.querySelector("input") as HTMLInputElement;
  field.value = typed;
  await act(() => void field.dispatchEvent(new Event("input")));
  document.querySelector("form")?.dispatchEvent(new Event("submit", { cancelable: true }));
  await pass();
}

beforeEach(() => {
  vi.useFakeTimers();
  language.value = "en";
  me.value = null;
  isBanned.value = false;
  answers = {
    "GET session": () => Response.json({ me: null }),
    "GET knock": () => Response.json({ knock: null }),
    "POST faces": () => Response.json({ faces: [] }),
  };
  asked = [];
  vi.stubGlobal("fetch", async (url: string, { method }: RequestInit) => {
    const key = `${method} ${url.replace("api/", "")}`;
    asked.push(key);
    return answers[key]?.();
  });
});

afterEach(() => {
  render(null, document.body);
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each(["not_signed_in", "invitation_needed"])("%s from any path ends `me`", async (code) => {
  me.value = AN;
  answers["GET me/games"] = () => refusal(code);
  await expect(request("GET", "me/games")).rejects.toThrow(code);
  await pass();
  expect(me.value).toBeNull();
});

test("a refusal from before a sign-in signs nobody out", async () => {
  me.value = AN;
  answers["GET session"] = () => Response.json({ me: AN });
  noteRefusal("not_signed_in");
  await pass();
  expect([asked, me.value]).toEqual([["GET session"], AN]);
});

test("a sign-in waits for a load that would renew the old cookie", async () => {
  answers["GET session"] = () =>
    new Promise((answer) => setTimeout(() => answer(Response.json({ me: AN })), 500));
  answers["POST session"] = () => Response.json(BINH);
  loadMe();
  signIn({ username: "binh", password: "password" });
  await pass(400);
  expect(asked).toEqual(["GET session"]);
  await pass(200);
  expect(me.value).toEqual(BINH);
});

test("a banned player is told, and can sign out or in", async () => {
  me.value = AN;
  answers["GET session"] = () => refusal("banned");
  answers["DELETE session"] = () => Response.json({ me: null });
  noteRefusal("banned");
  await show(<InvitationPage />);
  expect([me.value, text()]).toEqual([null, expect.stringMatching(/You are banned.*Sign in/)]);
  await tap("Sign out");
  expect(asked).not.toContain("DELETE session");
  await tap("Sign out");
  expect(asked).toContain("DELETE session");
  expect(text()).not.toContain("banned");
});

test("an invitation welcomes only while it admits", async () => {
  let admits = true;
  answers["POST invitations/check"] = () => Response.json({ admits });
  route.value = { ...route.value, page: "invite", subject: "abc" };
  await show(<InvitationPage />);
  await pass();
  expect(text()).toContain("You are invited");
  admits = false;
  answers["POST guests"] = () => refusal("invitation_needed");
  await submit("An");
  expect(text()).toContain("This invitation no longer works");
  expect(text()).not.toMatch(/You are invited|Come in/);
});

test("a second way in waits for the first, whose cookie keeps it from making another guest", async () => {
  let answer = (_: Response) => {};
  answers["POST guests"] = () => new Promise((resolve) => (answer = resolve));
  const made = () => asked.filter((each) => each === "POST guests").length;
  const tries = ["An", "Anh"].map((name) => enterAsGuest({ name }));
  await pass();
  expect(made()).toBe(1);
  for (const _ of tries) {
    answer(Response.json(AN));
    await pass();
  }
  expect(made()).toBe(2);
  await Promise.all(tries);
});

test("a guest who opens their move link is not told to keep the stopgap", async () => {
  me.value = { ...AN, chips: 10_000, chips_at_tables: 0 };
  answers["POST move-codes/check"] = () => Response.json({ ...BINH, chips: 500 });
  await show(<MovePage subject="K7M2QX9D4P" />);
  expect(text()).toMatch(/stops being the guest An.*just go on/);
  expect(text()).not.toContain("create an account");
});

test("a form counts down the wait that the server asked for", async () => {
  me.value = AN;
  answers["PATCH me"] = () => refusal("too_fast", { "Retry-After": "12" });
  await show(<RenameForm player={AN} onDone={() => {}} />);
  await tap("Save");
  expect(text()).toContain("Try again in 12 s.");
  await pass(5000);
  expect(text()).toContain("Try again in 7 s.");
  await pass(7000);
  expect(text()).toContain("Please try again.");
});

test("a bot's token can be copied", async () => {
  await show(<BotToken token="secret" />);
  await tap("Copy token");
  expect(await navigator.clipboard.readText()).toBe("secret");
});

const INVITATION = { token: "abc", uses_left: 50, expires_at: 0 };
const ADDRESSES = { public_url: "https://cards.test/nha/", lan_url: "http://10.0.0.2/" };
const shownLink = () => document.querySelector("input")?.value.replace(ADDRESSES.public_url, "");

test.each([
  [links.table("K7M2QX"), "?t=K7M2QX", "?t=K7M2QX#/invite/abc"],
  [links.event("AB"), "?e=AB", "?e=AB#/invite/abc"],
  [links.sheet("ab"), "?sheet=ab", "?sheet=ab#/invite/abc"],
  [links.keeper("ab-secret"), "#/keeper/ab-secret", "#/invite/abc/keeper/ab-secret"],
  [links.invitation("secret"), "#/invite/secret", "#/invite/secret"],
  [links.move("SECRET"), "#/move/SECRET", "#/move/SECRET"],
])("%s is shared at the public address, with no secret in a query", async (link, open, closed) => {
  me.value = AN;
  answers["POST me/invitation"] = () => Response.json(INVITATION);
  await show(<ShareLink link={link} label="Link" />, false, ADDRESSES);
  expect([shownLink(), asked]).toEqual([open, []]);
  await show(<ShareLink link={link} label="Link" />, true, ADDRESSES);
  await pass();
  expect(shownLink()).toBe(closed);
  expect(text()?.includes("lets newcomers into the room")).toBe(closed !== open);
});

test("a link waits for its invitation, and says so when it has none", async () => {
  me.value = BINH;
  answers["POST me/invitation"] = () =>
    new Promise((answer) => setTimeout(() => answer(refusal("unavailable")), 500));
  await show(<ShareLink link={links.table("AB")} label="Link" />, true, ADDRESSES);
  expect([shownLink(), document.querySelector("button")?.disabled]).toEqual(["", true]);
  await pass(500);
  expect(text()).toContain("only for people who are already in the room");

  answers["POST me/invitation"] = () => Response.json(INVITATION);
  await tap("Try again");
  expect(shownLink()).toBe("?t=AB#/invite/abc");

  answers["POST me/invitation"] = () => refusal("forbidden");
  announce("room");
  await pass();
  expect(shownLink()).toBe("?t=AB");
  expect(text()).toContain("switched members' invitations off");
});

test.each([
  [false, "--lan"],
  [true, "Connect it to the Wi-Fi"],
])("a link that only this computer can open says what to do", async (awaits_network, advice) => {
  await show(<ShareLink link={links.home} label="Link" />, false, { awaits_network });
  expect(text()).toContain(advice);
});

test("a shared link can be pasted where a code is asked for", async () => {
  answers["GET tables/K7M2QX"] = () => refusal("no_such_table");
  await show(<CodeForm />);
  await submit("Vào đây https://cards.test/?t=K7M2QX&fbclid=x nhé");
  expect(asked).toEqual(["GET tables/K7M2QX"]);
});

test("a wrong move code is explained, and stays in its field", async () => {
  answers["POST move-codes/check"] = () => refusal("not_found");
  await show(<MovePage subject="" />);
  await submit("k7m2q x9d4p");
  expect(text()).toContain("mistyped, used or expired");
  expect(document.querySelector("input")?.value).toBe("k7m2q x9d4p");
});

test("a move link is not used up where it was made, and warns another guest", async () => {
  answers["POST move-codes/check"] = () => Response.json({ ...AN, chips: 7 });
  me.value = AN;
  await show(<MovePage key={1} subject="CODE" />);
  expect(text()).toContain("You are already An here");
  me.value = { ...BINH, chips: 5, chips_at_tables: 0 };
  await show(<MovePage key={2} subject="CODE" />);
  expect(text()).toMatch(/guest Bình, whose 5 chips.*Carry on as An/);
  expect(asked).not.toContain("POST move-codes/use");
});

test("a new notice reaches a table, and stays until it is read", async () => {
  const Room = () => (
    <RoomContext.Provider value={latestRoom.value}>
      <RoomWatcher />
    </RoomContext.Provider>
  );
  route.value = { page: "t", subject: "K7M2QX" };
  latestRoom.value = { notice: null } as RoomInfo;
  let at = 1;
  answers["GET room"] = () => Response.json({ name: "", notice: { text: "Ăn cơm!", at } });
  await show(<Room />);
  expect([asked, text()]).toEqual([[], ""]);
  announce("room");
  await pass();
  expect(text()).toContain("Ăn cơm!");
  document.querySelector("button")?.click();
  announce("room");
  await pass();
  expect(text()).toBe("");
  at = 2;
  announce("room");
  await pass();
  expect(text()).toContain("Ăn cơm!");
});
