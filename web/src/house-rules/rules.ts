import type { Rules } from "../game-kit/houseRules";
import { request } from "../net/api";
import { useRequest } from "../net/useRequest";
import type { HouseRules, Settings } from "../wire";

export type RuleValue = Rules[string];

/** What a host chooses. `rules` holds only those that differ from standard. */
export type TableRules = Pick<Settings, "rules" | "turn_seconds">;

export const STANDARD: TableRules = { rules: {}, turn_seconds: 30 };

export type RuleBook = HouseRules & { game: string; stake: number };

const books = new Map<string, Promise<RuleBook>>();

function fetchBook(game: string, stake: number): Promise<RuleBook> {
  const path = `rules/${game}?stake=${stake}`;
  const book =
    books.get(path) ??
    request<HouseRules>("GET", path).then((answer) => ({ ...answer, game, stake }));
  books.set(path, book);
  book.catch(() => books.delete(path));
  return book;
}

/** Keeps the last stake's book until the new one comes, so that a form does not jump. */
export function useRuleBook(game: string, stake: number) {
  const { value: book, ...rest } = useRequest(() => fetchBook(game, stake), [game, stake]);
  return { book: book?.game === game ? book : null, ...rest };
}

export function withoutStandard(book: RuleBook, rules: Rules): Rules {
  const changed = book.rules.filter(({ key, standard }) => key in rules && rules[key] !== standard);
  return Object.fromEntries(changed.map(({ key }) => [key, rules[key] as RuleValue]));
}

export function presetOf(book: RuleBook, rules: Rules): string | undefined {
  const spell = (some: Rules) => JSON.stringify(withoutStandard(book, some));
  return Object.entries(book.presets).find(([, preset]) => spell(preset) === spell(rules))?.[0];
}

/** An amount that came from a preset follows the stake; one that was typed stays. */
export function atNewStake(rules: Rules, old: RuleBook, book: RuleBook): Rules {
  const moved = { ...rules };
  for (const [name, preset] of Object.entries(book.presets)) {
    for (const [key, value] of Object.entries(preset)) {
      if (rules[key] === old.presets[name]?.[key]) moved[key] = value;
    }
  }
  return withoutStandard(book, moved);
}
