import type { Entrant, EventStanding, EventView } from "../wire";

export type Listed = Entrant & Pick<EventStanding, "status"> & { is_program?: boolean };

/** People type names without their marks. */
const plain = (text: string) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("đ", "d");

/** Everybody whom an organiser may act on, by name, which keeps them still while scores change. */
export function rosterOf(
  event: Pick<EventView, "standings" | "removed" | "organisers">,
  search: string,
): Listed[] {
  const everybody: Listed[] = [
    ...event.organisers.slice(1).map((each) => ({ ...each, status: "withdrawn" as const })),
    ...event.standings,
    ...event.removed.map((each) => ({ ...each, status: "removed" as const })),
  ];
  return [...new Map(everybody.map((each) => [each.player, each])).values()]
    .filter(({ name }) => plain(name).includes(plain(search.trim())))
    .sort((a, b) => a.name.localeCompare(b.name, "vi", { numeric: true }));
}
