// @vitest-environment happy-dom

import { signal } from "@preact/signals";
import { render } from "preact";
import { expect, test, vi } from "vitest";
import { go, route, useBackHandler, useLeaveGuard } from "./router";
import { useKept } from "./visits";

const dialogs = signal(0);
const isSeated = signal(false);
const leaving = signal<(() => void) | null>(null);

function Closable({ onBack }: { onBack: () => void }) {
  useBackHandler(onBack);
  return null;
}

function Page() {
  const [taps = 0, update] = useKept<number>("taps");
  useLeaveGuard(isSeated.value, {
    ask: (proceed) => {
      leaving.value = proceed;
    },
    isStrict: true,
  });
  const stay = () => {
    leaving.value = null;
  };
  return (
    <>
      <button type="button" onClick={() => update((now = 0) => now + 1)}>
        {taps}
      </button>
      {[...Array(dialogs.value).keys()].map((depth) => (
        <Closable key={depth} onBack={() => dialogs.value--} />
      ))}
      {leaving.value && <Closable onBack={stay} />}
    </>
  );
}

const App = () => <Page key={route.value.subject} />;

test("whatever was done before, one Back closes a dialog, or asks, or goes back one page", async () => {
  vi.useFakeTimers();
  let seed = 1;
  const pick = <Item,>(items: Item[]) => {
    seed = (seed * 48271) % 2147483647;
    return items[seed % items.length] as Item;
  };
  const visited = [{ subject: "0", taps: 0 }];
  const here = () => visited.at(-1) as (typeof visited)[0];
  let answerYes = () => {};
  go("#/p/0");
  render(<App />, document.body);

  /** A seated player is asked first. */
  function expectMove(move: () => void) {
    expect(leaving.value !== null).toBe(isSeated.value);
    if (isSeated.value) answerYes = move;
    else move();
  }

  function back() {
    const [open, isAsking] = [dialogs.value, leaving.value !== null];
    if (visited.length === 1 && !open && !isAsking) return;
    history.back();
    if (isAsking) expect([leaving.value, dialogs.value]).toEqual([null, open]);
    else if (open) expect(dialogs.value).toBe(open - 1);
    else expectMove(() => visited.pop());
  }

  function follow(step: number) {
    if (leaving.value || visited.length > 8) return;
    go(`#/p/${step}`);
    expectMove(() => visited.push({ subject: String(step), taps: 0 }));
    if (!isSeated.value) dialogs.value = 0;
  }

  function leave() {
    if (!leaving.value) return;
    leaving.value();
    answerYes();
    [leaving.value, dialogs.value, isSeated.value] = [null, 0, false];
  }

  function tap() {
    document.querySelector("button")?.click();
    here().taps++;
  }

  const steps: ((step: number) => unknown)[] = [
    back,
    back,
    follow,
    leave,
    tap,
    () => leaving.value || dialogs.value > 1 || dialogs.value++,
    () => leaving.value || (dialogs.value && dialogs.value--),
    () => {
      if (!leaving.value) isSeated.value = !isSeated.value;
    },
  ];
  for (let step = 1; step <= 600; step++) {
    pick(steps)(step);
    await vi.runAllTimersAsync();
    expect(location.hash).toBe(`#/p/${here().subject}`);
    expect(route.value.subject).toBe(here().subject);
    expect(document.body.textContent).toBe(String(here().taps));
  }
});
