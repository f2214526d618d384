/** Which of the viewer's own cards lie face down, waiting to be squeezed (nặn bài). */

import { signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { isSqueezing } from "../../lib/preferences";
import { readStored, writeStored } from "../../lib/storage";
import type { BaseView } from "../descriptor";

const KEY = "squeezed";

interface Live {
  /** The rest is not for any other view, such as that of an earlier game. */
  view: BaseView | null;
  deal: string;
  onShow?: () => Promise<unknown>;
}

/** The game that is being played for real. A lesson or a replay has none. */
export const LiveGame = createContext<Live | null>(null);

export function useLiveGame(view: BaseView): Partial<Live> {
  const live = useContext(LiveGame);
  return live?.view === view ? live : {};
}

/** The last deal in which the viewer turned a card, and then the cards that are open. */
const turned = signal(readStored(KEY)?.split(" ") ?? []);

export function coveredIn(deal: string | undefined, down: readonly string[]): readonly string[] {
  const [last, ...open] = turned.value;
  if (!deal) return [];
  if (deal === last) return down.filter((card) => !open.includes(card));
  return isSqueezing.value ? down : [];
}

export function setOpen(deal: string, open: readonly string[]): void {
  turned.value = [deal, ...open];
  writeStored(KEY, turned.peek().join(" "));
}
