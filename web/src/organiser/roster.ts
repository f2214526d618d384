import type { Entrant, EventStanding, EventView } from "../wire";

export type Listed = Entrant & Pick<EventStanding, "status" | "mark"> & { is_program?: boolean };

/** People type names without their marks. */
const plain = (text: string) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("đ", "d");

/** Everybody whom an organiser may act on, by name, which keeps them still while scores change. */
export function rosterOf(
  event: Pick<EventView, "standings" | "removed" | "organisers" | "deputy">,
  search: string,
): Listed[] {
  const gone = (status: "withdrawn" | "removed") => (each: Entrant) => ({
    ...each,
    status,
    mark: status,
  });
  const everybody: Listed[] = [
    ...event.organisers.filter(({ player }) => player === event.deputy).map(gone("withdrawn")),
    ...event.standings,
    ...event.removed.map(gone("removed")),
  ];
  return [...new Map(everybody.map((each) => [each.player, each])).values()]
    .filter(({ name }) => plain(name).includes(plain(search.trim())))
    .sort((a, b) => a.name.localeCompare(b.name, "vi", { numeric: true }));
}
