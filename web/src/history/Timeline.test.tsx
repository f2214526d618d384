// @vitest-environment happy-dom

import { render } from "preact";
import { expect, test, vi } from "vitest";
import { go, links } from "../lib/router";
import { me } from "../session/session";
import type { Me } from "../wire";
import { Timeline } from "./Timeline";

test("Back keeps the pages that were loaded, adds what is new, and never shows a gap", async () => {
  let newest = 10;
  async function fetchLines(before = newest + 1) {
    return { lines: [1, 2, 3].map((back) => ({ cursor: before - back })), has_more: true };
  }
  const show = () =>
    render(
      <Timeline
        fetchLines={fetchLines}
        timeOf={() => 0}
        drawLine={(line) => line.cursor}
        whenEmpty=""
      />,
      document.body,
    );
  const lines = () => [...document.querySelectorAll("li")].map((item) => item.textContent).join();
  const sees = (cursors: string) => vi.waitFor(() => expect(lines()).toBe(cursors), 5000);
  function playAndReturn(games: number) {
    go(links.home);
    render(null, document.body);
    newest += games;
    history.back();
    show();
  }

  me.value = { id: 1 } as Me;
  go(links.history);
  show();
  await sees("10,9,8");
  document.querySelector("button")?.click();
  document.querySelector("button")?.click();
  await sees("10,9,8,7,6,5");
  playAndReturn(1);
  expect(lines()).toBe("10,9,8,7,6,5");
  await sees("11,10,9,8,7,6,5");
  playAndReturn(9);
  await sees("20,19,18");
});
