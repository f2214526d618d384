import { signal } from "@preact/signals";

export const links = {
  home: "#/",
  lobby: "#/lobby",
  account: "#/account",
  history: "#/history",
  statement: "#/chips",
  sheets: "#/sheets",
  sheet: (id: string) => `#/sheet/${id}`,
  keeper: (token: string) => `#/keeper/${token}`,
  table: (code: string) => `#/t/${code}`,
  rules: (game: string) => `#/rules/${game}`,
  lesson: (game: string) => `#/learn/${game}`,
  replay: (id: string) => `#/g/${id}`,
  review: (id: string) => `#/review/${id}`,
  profile: (player: number) => `#/p/${player}`,
  leaders: (game: string) => `#/leaders/${game}`,
};

export interface PageProps {
  /** What follows the page's name in the address, such as a table's code. */
  subject: string;
}

/** Chat apps add punctuation and tracking to links, so whatever follows the subject is dropped. */
function readRoute(): { page: string } & PageProps {
  const [, page = "", subject = ""] = /^#\/?([\w-]*)(?:\/([\w-]*))?/.exec(location.hash) ?? [];
  return { page, subject };
}

export const route = signal(readRoute());

addEventListener("hashchange", () => {
  route.value = readRoute();
  scrollTo(0, 0);
});

export function go(link: string): void {
  location.hash = link;
}
