import { useEffect, useRef } from "preact/hooks";
import { CardRow } from "../cards";
import type { GameProps } from "../game-kit";
import { gameOf } from "../games";
import { Dialog } from "../ui";
import type { View } from "../wire";
import { t } from "./texts";
import "./log.css";

/** All that has happened up to `view`, scrolled to the latest. `--log-height` limits its height. */
function GameLog({ view, names }: GameProps<View>) {
  const list = useRef<HTMLOListElement>(null);
  useEffect(() => list.current?.scrollTo(0, list.current.scrollHeight), [view.log.length]);
  if (!view.log.length) return <p>{t().emptyLog}</p>;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so a keyboard must reach it
    <ol ref={list} class="game-log" aria-label={t().log} tabIndex={0}>
      {view.log.map((event, index) => (
        <li key={index} data-kind={event.kind} data-mine={event.seat === view.seat || undefined}>
          <span>{gameOf(view).narration.describeEvent(event, view, names)}</span>
          {!!event.cards?.length && <CardRow cards={event.cards} />}
        </li>
      ))}
    </ol>
  );
}

export const GameLogDialog = (props: GameProps<View> & { onClose: () => void }) => (
  <Dialog title={t().log} onClose={props.onClose}>
    <GameLog {...props} />
  </Dialog>
);
