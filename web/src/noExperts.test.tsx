// @vitest-environment happy-dom

import { type ComponentChild, render } from "preact";
import { afterEach, expect, test } from "vitest";
import { LevelChoices, rememberLevel, usualLevel } from "./bots/levels";
import { useCoach } from "./coach/useCoach";
import { hasExperts } from "./lib/experts";
import { language } from "./lib/i18n";
import type { TableConnection } from "./net/TableConnection";
import { PreferenceSwitches } from "./ui/PreferenceSwitches";

const page = document.createElement("div");

function show(content: ComponentChild, withExperts: boolean): string {
  render(null, page);
  hasExperts.value = withExperts;
  render(content, page);
  return page.textContent ?? "";
}

const inputs = () => page.querySelectorAll("input").length;

afterEach(() => render(null, page));

test.each([
  ["en", "cannot run the Expert level or the coach"],
  ["vi", "không chạy được trình độ Cao thủ và huấn luyện viên"],
] as const)("in %s a room without experts says why it offers less", (code, why) => {
  language.value = code;
  for (const part of [<LevelChoices level="easy" onChange={() => {}} />, <PreferenceSwitches />]) {
    expect(show(part, true)).not.toContain(why);
    const offered = inputs();
    expect(show(part, false)).toContain(why);
    expect(inputs()).toBe(offered - 1);
  }
});

test("an expert that was seated before is explained", () => {
  language.value = "en";
  expect(show(<LevelChoices level="expert" onChange={() => {}} />, false)).toContain(
    "plays as Normal",
  );
});

test("a remembered expert gives way, and comes back with the experts", () => {
  rememberLevel("expert");
  hasExperts.value = false;
  expect(usualLevel.value).toBe("normal");
  hasExperts.value = true;
  expect(usualLevel.value).toBe("expert");
});

test("the table has no hint button", () => {
  const table = { view: { value: { game: "xito", moves: [] } }, turn: { value: 1 } };
  const Probe = () => <>{useCoach(table as unknown as TableConnection, true) ? "hint" : "none"}</>;
  expect(show(<Probe />, true)).toBe("hint");
  expect(show(<Probe />, false)).toBe("none");
});
