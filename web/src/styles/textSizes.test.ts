// @ts-expect-error: the client is checked without Node's types.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

/** Vitest imports a stylesheet as empty, so each is read. */
const SHEETS = Object.keys(import.meta.glob("../**/*.css")).map((file): [string, string] => [
  file,
  readFileSync(new URL(file, import.meta.url), "utf8"),
]);

const TOKEN = String.raw`var\(--(text-\w+|small-text|least-text)[,)]`;

/** Sizes that can never be less than the large mode's least, or than the text around them. */
const FOLLOWING = [
  "^(inherit|0|[1-9][\\d.]*em)$",
  `^(400 |clamp\\()?${TOKEN}`,
  `^calc\\(${TOKEN} [+*] [1-9]`,
  `^min\\(${TOKEN}, (1[89]|[2-9]\\d)px\\)$`,
  `^max\\(.*${TOKEN}`,
].map((pattern) => new RegExp(pattern));

const follows = (size: string) => FOLLOWING.some((pattern) => pattern.test(size));

/** By file, the start of each size that is meant not to follow. */
const EXCEPTIONS: Record<string, string> = {
  // What the tokens are made from, and the mat's measure of it.
  "./base.css": "min(100%",
  "../board/stage.css": "1rem",
  // Letters in a picture.
  "./widgets.css": "calc(var(--avatar-size",
  "../cards/cards.css": "44px",
  // A bot's level, which the large mode leaves out.
  "../board/seat.css": "0.75em",
  // It fills a screen that is read from across a room.
  "../events/television.css": "",
};

test("every text size follows the tokens", () => {
  const sizes = SHEETS.flatMap(([file, css]) =>
    [...css.matchAll(/\sfont(?:-size)?:\s+([^;]+);/g)].map(([, size = ""]) => ({ file, size })),
  );
  expect(sizes).toContainEqual({ file: "./forms.css", size: "var(--text-sm)" });
  const isExcepted = (file: string, size: string) =>
    file in EXCEPTIONS && size.startsWith(EXCEPTIONS[file] as string);
  expect(sizes.filter(({ file, size }) => !follows(size) && !isExcepted(file, size))).toEqual([]);
});

test.each([
  "14px",
  "0.875rem",
  "0.8em",
  "min(var(--small-text), 12px)",
  "calc(var(--small-text) - 1px)",
  "calc(var(--text-sm) * 0.75)",
])("%s is refused", (size) => {
  expect(follows(size)).toBe(false);
});
