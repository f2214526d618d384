import { effect, untracked, useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Cue, type Moment, type News, namesOf } from "../../game-kit";
import { gameOf } from "../../games";
import { keepSoundAwake } from "../../lib/audio";
import { hasLessMotion } from "../../lib/preferences";
import type { View } from "../../wire";
import type { TableClient } from "../TableClient";
import { move } from "./motion";
import { landCards, Scene } from "./scene";
import { feel, sound } from "./sound";

const MOMENT_MS = 1400;

const DEALING_MS = 2000;

/** A table of bots deals as it opens. Its first clock, if it has one, has time added for that. */
function isDealing(table: TableClient): boolean {
  const [clock, now] = [table.clock.peek(), performance.now()];
  return clock ? clock.endsAt - now > clock.msTotal : now - table.dealtAt < DEALING_MS;
}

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

    if (!before && (view.result || !isDealing(table))) return;
    const isDeal = before?.deal !== deal.id;
    const events = view.log.slice(isDeal ? 0 : before?.events);
    if (!isDeal && !events.length) return;
    untracked(() => onNews({ view, names: namesOf(deal.players), events, isDeal }));
  });
}

/** Whether the viewer's clock starts with it. A deal has time added for its cards to fly. */
const startsClock = ({ view, isDeal }: News<View>) =>
  view.moves.length > 0 && !isDeal && !gameOf(view).isSimultaneous(view);

/** For whoever must answer, the cards fly at once, and land before the tap guard allows a move. */
export function cuesFor(news: News<View>): Cue[] {
  const cues = gameOf(news.view).cues(news);
  return startsClock(news) ? cues.map((cue) => ("cards" in cue ? { ...cue, at: 0 } : cue)) : cues;
}

/** Animates and sounds the news. `length` is when its last cue starts, in ms. */
export function useCues(table: TableClient, stage: RefObject<HTMLElement | null>) {
  const moment = useSignal<Moment | null>(null);
  const length = useRef(0);

  useLayoutEffect(keepSoundAwake, []);

  useLayoutEffect(() => {
    let timers: number[] = [];
    function clear() {
      for (const timer of timers) clearTimeout(timer);
      timers = [];
      moment.value = null;
    }
    function showBanner(next: Moment) {
      moment.value = next;
      if (table.mySeat.peek()) feel(next);
      const end = () => {
        if (moment.value === next) moment.value = null;
      };
      timers.push(setTimeout(end, MOMENT_MS));
    }

    // A page that opens on a deal has no earlier game's cards to gather.
    let isOpening = true;
    const stopFollowing = followNews(table, (news) => {
      const { view } = news;
      const cues = cuesFor(news).filter(({ kind }) => kind !== "collect" || !isOpening);
      if (news.isDeal) clear();
      length.current = hasLessMotion.value ? 0 : Math.max(0, ...cues.map(({ at }) => at));
      for (const cue of cues) {
        sound(cue);
        if (cue.kind === "moment") timers.push(setTimeout(() => showBanner(cue), cue.at));
      }
      if (hasLessMotion.value || document.hidden || !stage.current) return;
      if (startsClock(news)) landCards(stage.current);
      const positions = table.info.value?.deal?.players.map(({ position }) => position) ?? [];
      const scene = new Scene(stage.current, positions, view.seat);
      requestAnimationFrame(() => {
        for (const cue of cues) move(scene, cue, view.stake);
        scene.play();
      });
    });
    isOpening = false;
    return () => {
      stopFollowing();
      clear();
    };
  }, [table]);

  return { moment, length };
}
