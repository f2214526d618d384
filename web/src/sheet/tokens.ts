import { hash } from "../lib/crypto";
import { request } from "../net/api";
import type { KeptSheets } from "../wire";
import { recents, stored, tokenOf } from "./stored";

const MOST_SPARES = 3;
/** With their spares, these stay within what the server takes at once. */
const MOST_RECALLED = 50;

/** Tokens that may yet prove to be the sheet's, such as one from a link or a revoked one. */
export const sparesOf = (id: string) => stored<string[]>(`sheet.${id}.spares`, []);

export function addSpare(id: string, token: string): void {
  const spares = sparesOf(id);
  spares.set([...new Set([token, ...spares.get()])].slice(0, MOST_SPARES));
}

/** A sheet's first token hashes to its id, and later ones start with it. */
export const sheetIdOf = (token: string) =>
  (token.includes("-") ? token : hash(token)).slice(0, 16);

/** Takes a keeper's link. An old link must not push out the token that replaced it. */
export function takeToken(token: string): void {
  const id = sheetIdOf(token);
  if (tokenOf(id).get()) addSpare(id, token);
  else tokenOf(id).set(token);
}

/** Has the server check this phone's tokens and save them in a cookie, and takes back any lost. */
export async function recallTokens(...first: string[]): Promise<void> {
  const ids = new Set([...first, ...recents.get().map(({ id }) => id)].slice(0, MOST_RECALLED));
  const tokens = [...ids].flatMap((id) => [tokenOf(id).get() ?? [], sparesOf(id).get()].flat());
  const { sheets, revoked } = await request<KeptSheets>("POST", "keeper/sheets", { tokens });
  for (const { token, ...sheet } of sheets) {
    tokenOf(sheet.id).set(token);
    if (!recents.get().some(({ id }) => id === sheet.id)) recents.set([...recents.get(), sheet]);
  }
  for (const token of revoked) {
    const id = sheetIdOf(token);
    if (tokenOf(id).get() !== token) continue;
    addSpare(id, token);
    tokenOf(id).set(null);
  }
}
