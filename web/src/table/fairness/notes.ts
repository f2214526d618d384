// What this tab knew of each deal before it was dealt. It is kept per tab, as each has its own seed.

const STORAGE_KEY = "chieubai.deals";
const KEPT_NOTES = 24;

export interface DealNote {
  /** The first root that was announced for the deal. */
  root: string;
  seed?: string;
  /** The server had the seed before it dealt, so it has no excuse for leaving it out. */
  isSeedOwed?: boolean;
}

function load(): Map<string, DealNote> {
  try {
    return new Map(JSON.parse(sessionStorage.getItem(STORAGE_KEY) ?? "[]"));
  } catch {
    return new Map();
  }
}

let notes = load();

export const noteOn = (deal: string): DealNote | undefined => notes.get(deal);

export function keepNote(deal: string, note: DealNote): DealNote {
  notes = new Map([...notes.set(deal, note)].slice(-KEPT_NOTES));
  try {
    sessionStorage.setItem(STORAGE_KEY, JSON.stringify([...notes]));
  } catch {
    // Where site data is blocked, the notes last until a reload.
  }
  return note;
}
