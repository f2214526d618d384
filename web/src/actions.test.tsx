// @vitest-environment happy-dom

import { type ComponentChild, render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { language } from "./lib/i18n";
import { refusalOf, send } from "./net/api";
import { chooseName, loadMe, me, topUp } from "./session/session";
import { TopUpOffer } from "./session/Wallet";
import { Action } from "./ui/Action";
import { Form } from "./ui/Form";
import { Switch } from "./ui/fields";
import { Toaster } from "./ui/toast";
import type { Me } from "./wire";

const BROKE = { id: 1, name: "An", chips: 0, can_top_up: true } as Me;
const RICH = { ...BROKE, chips: 10_000, can_top_up: false };

/** The requests so far, each waiting for the test to answer it or lose it. */
let sent: { key?: string; body?: string; answer(with_: Response): void; lose(): void }[];

const text = () => document.body.textContent;
const pass = (ms = 0) => act(async () => void (await vi.advanceTimersByTimeAsync(ms)));
const show = (page: ComponentChild) =>
  act(() => render([page, <Toaster key="toasts" />], document.body));
const control = () => document.querySelector("button, input") as HTMLInputElement;
const refusal = (code: string) => Response.json({ code }, { status: 409 });
const replay = (body: object) =>
  Response.json(body, { headers: { "Idempotent-Replayed": "true" } });
const keys = () => new Set(sent.map(({ key }) => key));

async function answer(response: Response, index = -1) {
  await pass();
  sent.at(index)?.answer(response);
  await pass();
}

async function loseEveryTry() {
  for (let tries = 0; tries < 3; tries++) {
    await pass();
    sent.at(-1)?.lose();
    await pass(1000);
  }
}

const give = (chips = 500) => send("POST", "admin/grant", { chips }).catch(refusalOf);

async function giveUnanswered() {
  const first = give();
  await loseEveryTry();
  expect(await first).toBe("unreachable");
}

beforeEach(() => {
  // Later than any test before it, whose keys are thus forgotten.
  vi.useFakeTimers({ now: Date.now() + 86_400_000 });
  language.value = "en";
  sent = [];
  vi.stubGlobal("fetch", (url: string, { headers, body }: RequestInit) => {
    const key = (headers as Record<string, string>)["Idempotency-Key"];
    if (url === "api/session" && !key && !me.peek()) return Response.json({ me: null });
    return new Promise((answer, lose) => sent.push({ key, body: body as string, answer, lose }));
  });
  me.value = null;
});

afterEach(() => {
  render(null, document.body);
  vi.unstubAllGlobals();
});

test("taps while an action is under way share it, and a later one is a new action", async () => {
  const taps = [give(), give()];
  await answer(Response.json("given"));
  expect([await Promise.all(taps), sent.length]).toEqual([["given", "given"], 1]);
  give();
  await answer(Response.json("given"));
  expect(keys().size).toBe(2);
});

test("a lost answer is asked for again with the same key, and so is the player's next try", async () => {
  await giveUnanswered();
  for (const unsettled of ["too_fast", "unavailable"]) {
    give();
    await answer(refusal(unsettled));
  }
  const again = give();
  await answer(replay({ done: true }));
  expect([await again, sent.length, keys().size]).toEqual([{ done: true }, 6, 1]);
});

test("an edited form is sent with the key in doubt, and with a new one after the verdict", async () => {
  await giveUnanswered();
  const edited = give(600);
  await answer(refusal("sent_before"));
  expect([await edited, keys().size]).toEqual(["sent_before", 1]);
  give(600);
  await answer(Response.json({}));
  expect(keys().size).toBe(2);
});

test.each([
  ["another action", () => Promise.all([send("POST", "admin/ban"), answer(Response.json({}))])],
  ["five minutes", () => pass(300_000)],
])("after %s, an old answer is not passed off as that of a new action", async (_, meanwhile) => {
  await giveUnanswered();
  await meanwhile();
  const again = give();
  await answer(replay({}));
  expect([await again, sent.at(-1)?.key]).toEqual(["sent_before", sent[0]?.key]);
});

test("a key outlasts a reload, and what was sent is not kept", async () => {
  send("POST", "session", { password: "bí mật" }).catch(refusalOf);
  expect(sessionStorage.getItem("chieubai.doubts")).not.toContain("bí mật");
  vi.resetModules();
  const reloaded = await import("./net/api");
  reloaded.send("POST", "session", { password: "bí mật" }).catch(reloaded.refusalOf);
  expect([sent.length, keys().size]).toEqual([2, 1]);
});

test("Top up, tapped twice on a slow line, is sent once and fills the wallet", async () => {
  me.value = BROKE;
  await show(<TopUpOffer />);
  control().click();
  await pass(1000);
  expect(control().getAttribute("aria-busy")).toBe("true");
  control().click();
  await answer(Response.json(RICH));
  expect([sent.length, me.value, text()]).toEqual([1, RICH, expect.stringContaining("10,000")]);
});

test.each([
  [0, 1],
  [1, 0],
])("a load that crosses a change does not undo it (answered %i, %i)", async (...order) => {
  me.value = BROKE;
  topUp();
  loadMe();
  for (const index of order) await answer(Response.json(index ? { me: BROKE } : RICH), index);
  expect(me.value).toEqual(RICH);
});

test("a guest whom an earlier try has made takes the edited name", async () => {
  const naming = chooseName({ name: "Ân" }).catch(refusalOf);
  await answer(refusal("sent_before"));
  await answer(Response.json({ ...RICH, name: "Ân" }));
  expect([await naming, me.value?.name]).toEqual([undefined, "Ân"]);
});

const renaming = () => send("PATCH", "me", { name: "An" });

test.each([
  ["button", () => <Action label="Go" act={renaming} />],
  ["switch", () => <Switch label="Go" hint="" isOn={false} onChange={renaming} />],
  [
    "form",
    () => (
      <Form label="Go" onSubmit={renaming}>
        Name
      </Form>
    ),
  ],
])("a %s is busy until it is answered, and tells of a refusal", async (_, Control) => {
  await show(<Control />);
  control().click();
  await pass();
  expect(control().getAttribute("aria-disabled")).toBe("true");
  await answer(refusal("not_host"));
  expect(text()).toContain("Only the host");
  expect([control().getAttribute("aria-disabled"), !!control().checked]).toEqual([null, false]);
  control().click();
  await answer(Response.json({}));
  expect(text()).not.toContain("Only the host");
});

test("a form that was closed meanwhile still tells of its refusal", async () => {
  await show(
    <Form label="Go" onSubmit={renaming}>
      Name
    </Form>,
  );
  control().click();
  await show(null);
  await answer(refusal("club_full"));
  expect(text()).toContain("The club is full");
});
