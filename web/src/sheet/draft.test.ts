import { expect, test } from "vitest";
import { language } from "../lib/i18n";
import type { EntryForm } from "../wire";
import { BLANK, type Draft, shown, toDraft, toEntry } from "./draft";
import { notesOf } from "./EntryLines";

const PLAYERS = ["An", "Bình", "Chi"];
const BY_CARDS = { counts_cards_on_twos: true } as EntryForm;
const FIXED = { counts_cards_on_twos: false } as EntryForm;

const entryOf = (draft: Partial<Draft>, form: EntryForm) =>
  toEntry(shown({ ...BLANK, subject: "An", ...draft }, PLAYERS), PLAYERS, form);

test("at a fixed price, going out on 2s takes every count or none", () => {
  const kind = "out_on_twos";
  expect(entryOf({ kind }, BY_CARDS)).toBeNull();
  expect(entryOf({ kind: "out" }, FIXED)).toBeNull();
  expect(entryOf({ kind }, FIXED)?.leftovers).toEqual([]);
  expect(entryOf({ kind, cards: { Bình: 3 } }, FIXED)).toBeNull();
  const counted = entryOf({ kind, cards: { Bình: 3, Chi: 4 } }, FIXED);
  expect(counted?.leftovers?.map(({ cards }) => cards)).toEqual([0, 3, 4]);
});

const CHOPS = [
  { chopper: "Bình", victim: "An" },
  { chopper: "Chi", victim: "Bình" },
  { chopper: "An", victim: "Chi", isApart: true },
];

test("chặt keep their order and their rounds through a correction", () => {
  const entry = entryOf({ cards: { Bình: 1, Chi: 1 }, chops: CHOPS }, BY_CARDS);
  expect(entry?.chops).toStrictEqual([
    { chopper: 1, victim: 0 },
    { chopper: 2, victim: 1 },
    { chopper: 0, victim: 2, is_stacked: false },
  ]);
  expect(entry && entryOf(toDraft(entry), BY_CARDS)).toStrictEqual(entry);
});

test("the notes tell of chains only where they change the price", () => {
  language.value = "vi";
  const told = (chops: Draft["chops"], hasChains: boolean) =>
    notesOf({ ...BLANK, chops }, String, hasChains).map(({ description }) => description);
  expect(told(CHOPS, true)).toEqual([
    "1. Bình chặt An",
    "2. Chi chặt chồng Bình",
    "3. An chặt Chi ở vòng khác",
  ]);
  expect(told(CHOPS.slice(1, 2), true)).toEqual(["Chi chặt Bình"]);
  expect(told(CHOPS, false)).toEqual(["Bình chặt An", "Chi chặt Bình", "An chặt Chi"]);
});
