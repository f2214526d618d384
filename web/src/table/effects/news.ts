import { effect, untracked } from "@preact/signals";
import type { News } from "../../game-kit/cues";
import { namesOf } from "../../game-kit/descriptor";
import type { View } from "../../wire";
import type { TableClient } from "../TableClient";

/**
 * Calls `onNews` with each new part of the game, before the page is redrawn for it.
 * What happened before the page opened, or while it had no connection, is not news.
 */
export function followNews(table: TableClient, onNews: (news: News<View>) => void): () => void {
  let seen: { deal?: string; events: number } | null = null;
  return effect(() => {
    const view = table.view.value;
    const deal = table.info.value?.deal;
    const before = seen;
    const isConnected = table.status.value !== "reconnecting";
    seen = isConnected ? { deal: deal?.id, events: view?.log.length ?? 0 } : null;
    if (!view || !deal || !isConnected) return;

    // A table of bots deals as it opens, and the first clock then has time added for it.
    const clock = table.clock.peek();
    const isDealing = !view.result && !!clock && clock.endsAt - performance.now() > clock.msTotal;
    if (!before && !isDealing) return;
    const isDeal = before?.deal !== deal.id;
    const events = view.log.slice(isDeal ? 0 : before?.events);
    if (!isDeal && !events.length) return;
    untracked(() => onNews({ view, names: namesOf(deal.players), events, isDeal }));
  });
}
