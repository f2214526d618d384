import type { Entry, EntryForm } from "../wire";

export type Kind = Entry["kind"];
type Counts = Record<string, number>;

export interface DraftChop {
  chopper: string;
  victim: string;
  /** It was in another round than the chặt before it. */
  isApart?: boolean;
}

/** An entry as it is being tapped in. It names players by id, so that the line-up can change. */
export interface Draft {
  kind: Kind;
  /** Who went out, declared, or held the instant win. */
  subject: string | null;
  blocker: string | null;
  offender: string | null;
  cards: Counts;
  twos: Counts;
  quads: Counts;
  /** In the order of play. */
  chops: DraftChop[];
}

export const BLANK: Draft = {
  kind: "out",
  subject: null,
  blocker: null,
  offender: null,
  cards: {},
  twos: {},
  quads: {},
  chops: [],
};

export const isBlank = (draft: Draft) => JSON.stringify(draft) === JSON.stringify(BLANK);

export const countsCards = (kind: Kind) => kind === "out" || kind === "out_on_twos";

/** Only a chặt of the last one's maker can be in the same chain. */
export const mayStack = (chop: DraftChop, before?: DraftChop) => chop.victim === before?.chopper;

/** Only what the form shows for this kind and these players. The rest returns if they do. */
export function shown(draft: Draft, players: string[]): Draft {
  const among = (id: string | null, some: string[]) => (id && some.includes(id) ? id : null);
  const others = players.filter((id) => id !== draft.subject);
  const counted = countsCards(draft.kind) ? others : [];
  const losers = draft.kind === "out" ? others : [];
  const only = (counts: Counts, some: string[]) =>
    Object.fromEntries(Object.entries(counts).filter(([id, count]) => count && some.includes(id)));
  return {
    kind: draft.kind,
    subject: among(draft.subject, players),
    blocker: among(draft.blocker, draft.kind === "sam_blocked" ? others : []),
    offender: among(draft.offender, losers),
    cards: only(draft.cards, counted),
    twos: only(draft.twos, losers),
    quads: only(draft.quads, losers),
    chops: draft.chops.filter(
      ({ chopper, victim }) =>
        countsCards(draft.kind) && players.includes(chopper) && players.includes(victim),
    ),
  };
}

/**
 * A fixed price for going out on 2s needs no counts. They can still be given, all or none, since
 * the sheet needs them before it can go back to paying by the card.
 */
function takesCounts({ kind, cards }: Draft, form: EntryForm): boolean {
  const isFixed = kind === "out_on_twos" && !form.counts_cards_on_twos;
  return isFixed ? Object.keys(cards).length > 0 : countsCards(kind);
}

export const uncounted = (draft: Draft, players: string[], form: EntryForm) =>
  takesCounts(draft, form) ? players.filter((id) => id !== draft.subject && !draft.cards[id]) : [];

/** Null while something is still to be tapped. Whether it is possible is the server's to say. */
export function toEntry(draft: Draft, players: string[], form: EntryForm): Entry | null {
  const { kind, subject, blocker, offender } = draft;
  const lacksBlocker = kind === "sam_blocked" && !blocker;
  if (!subject || lacksBlocker || uncounted(draft, players, form).length > 0) return null;
  const seatOf = (id: string) => players.indexOf(id);
  return {
    players,
    kind,
    seat: seatOf(subject),
    leftovers: (takesCounts(draft, form) ? players : []).map((id) => ({
      cards: draft.cards[id] ?? 0,
      twos: draft.twos[id] ?? 0,
      quads: draft.quads[id] ?? 0,
    })),
    chops: draft.chops.map((chop, index) => ({
      chopper: seatOf(chop.chopper),
      victim: seatOf(chop.victim),
      ...(chop.isApart && mayStack(chop, draft.chops[index - 1]) && { is_stacked: false }),
    })),
    blocker: blocker ? seatOf(blocker) : null,
    offender: offender ? seatOf(offender) : null,
  };
}

export function toDraft({ players, leftovers = [], chops = [], ...entry }: Entry): Draft {
  const idAt = (seat?: number | null) => players[seat ?? -1] ?? "";
  const counts = (of: "cards" | "twos" | "quads") =>
    Object.fromEntries(leftovers.map((left, seat) => [idAt(seat), left[of] ?? 0]));
  return {
    kind: entry.kind,
    subject: idAt(entry.seat),
    blocker: idAt(entry.blocker) || null,
    offender: idAt(entry.offender) || null,
    cards: counts("cards"),
    twos: counts("twos"),
    quads: counts("quads"),
    chops: chops.map((chop) => ({
      chopper: idAt(chop.chopper),
      victim: idAt(chop.victim),
      isApart: chop.is_stacked === false,
    })),
  };
}
