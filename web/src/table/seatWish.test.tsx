// @vitest-environment happy-dom

import { render } from "preact";
import { afterEach, expect, test, vi } from "vitest";
import { forceGo, links } from "../lib/router";
import { wishForSeat } from "../session";
import type { Settings } from "../wire";
import {
  BINH,
  INFO,
  loseConnection,
  openPage,
  page,
  SETTINGS,
  sentOf,
  update,
} from "./fakePage.test.support";

const WITHOUT_ME = { seats: [BINH], host: BINH.player, deal: null };

function wish(changes: object = {}) {
  forceGo(links.table(INFO.id));
  wishForSeat({ ...SETTINGS, ...changes } as Settings);
}

afterEach(() => {
  render(null, page);
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("a newcomer asks once for the seat that their invitation showed", async () => {
  wish();
  openPage();
  await update(null, WITHOUT_ME);
  await update(null, WITHOUT_ME);
  expect(sentOf("queue")).toEqual([{ type: "queue", id: 1, stake: 10 }]);
  expect(sentOf("visibility")).toHaveLength(1);

  render(null, page);
  openPage();
  await update(null, WITHOUT_ME);
  expect(sentOf("queue")).toEqual([]);
});

test.each([{ stake: 5 }, { game: "xito" }, { rules: { sam: 5 } }, { turn_seconds: 60 }])(
  "one who saw %o is told of the change, and stays a watcher",
  async (seen) => {
    wish(seen);
    openPage();
    await update(null, WITHOUT_ME);
    expect(page.textContent).toContain("Have a look, and choose again");
    await loseConnection();
    await update(null, { ...WITHOUT_ME, settings: { ...SETTINGS, ...seen } });
    expect(sentOf("queue")).toEqual([]);
  },
);

test("the wish does not outlast a visit to another page", async () => {
  wish();
  forceGo(links.home);
  openPage();
  await update(null, WITHOUT_ME);
  expect(sentOf("queue")).toEqual([]);
});
