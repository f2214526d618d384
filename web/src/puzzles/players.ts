import { nameOf } from "../session/names";
import { me } from "../session/session";
import type { Participant, PuzzlePosition } from "../wire";
import { t } from "./texts";

const NEIGHBOURS = [
  { name: "Lan", avatar: "cat" },
  { name: "Minh", avatar: "tiger" },
  { name: "Hoa", avatar: "rooster" },
  { name: "Tuấn", avatar: "buffalo" },
  { name: "Mai", avatar: "goat" },
  { name: "Sơn", avatar: "dog" },
];

/** A shipped puzzle's seats have no names, and its reasons need some. */
export function playersOf({ players, seats, view }: PuzzlePosition): Participant[] {
  if (players) return players.map((player) => ({ ...player, name: nameOf(player) }));
  const own = { name: me.value?.name ?? t().visitor, avatar: me.value?.avatar };
  const others = NEIGHBOURS.filter(({ name }) => name !== own.name);
  return Array.from({ length: seats }, (_, position) => {
    const after = (position - (view.seat ?? 0) + seats) % seats;
    const face = others[after - 1] ?? own;
    return { ...face, position, player: null, bot: null, is_program: false };
  });
}
