import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Action, Button } from "../../ui";
import { type Changing, changeEvent } from "../api";
import { PlayersDialog } from "./PlayersDialog";
import { t } from "./texts";
import "./organiser.css";

/** What an organiser can do until the event has ended, on its page and at its tables. */
export default function Controls({
  children,
  ...props
}: Changing & { children?: ComponentChildren }) {
  const { state, round, wait, is_paused, is_break, is_ending, settings } = props.event;
  const [showsPlayers, setShowsPlayers] = useState(false);
  const isStopped = is_paused || !!wait;
  const goesOn = state === "running" && !is_ending;
  const cancel = t().cancel(settings.is_match);
  const post = (path: string, body?: object) => () => changeEvent(props, "POST", path, body);
  return (
    <div class="event-buttons">
      {goesOn && (
        <Button
          tone={isStopped ? "gold" : undefined}
          icon={isStopped ? "play" : "pause"}
          onClick={post(isStopped ? "/resume" : "/pause")}
        >
          {isStopped ? t().resume : t().pause}
        </Button>
      )}
      <Button icon="people" onClick={() => setShowsPlayers(true)}>
        {t().players}
      </Button>
      {children}
      {goesOn && (
        <Action
          tone="quiet"
          icon="flag"
          label={t().end}
          question={t().endTitle}
          warning={wait ? t().endWaitWarning : t().endWarning}
          no={t().notNow}
          act={post("/end")}
        />
      )}
      <Action
        tone="quiet"
        icon="close"
        label={cancel}
        question={`${cancel}?`}
        warning={t().cancelWarning}
        no={t().notNow}
        act={post("/cancel")}
      />
      {goesOn && is_break && (
        <Button tone="gold" onClick={post("/next-round", { after_round: round })}>
          {t().endBreak(round + 1)}
        </Button>
      )}
      {showsPlayers && <PlayersDialog {...props} onClose={() => setShowsPlayers(false)} />}
    </div>
  );
}
