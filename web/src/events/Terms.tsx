import { useState } from "preact/hooks";
import { HowToPlayDialog, RuleDifferences, STANDARD } from "../house-rules";
import { formatChips } from "../lib/i18n";
import { nameOf, useRoom } from "../session";
import { Button } from "../ui";
import type { EventTerms, EventView, GameInfo } from "../wire";
import { durationText, estimateMinutes } from "./estimate";
import { setupOf } from "./form/settings";
import { t } from "./texts";

function RulesButton({ settings }: { settings: EventTerms }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button tone="quiet" icon="log" onClick={() => setOpen(true)}>
        {t().readRules}
      </Button>
      {isOpen && (
        <HowToPlayDialog
          title={t().rules}
          game={settings.game}
          table={settings}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

export function Terms({ event: { settings, state, organisers } }: { event: EventView }) {
  const game = useRoom().games.find(({ name }) => name === settings.game) as GameInfo;
  const hasRounds = settings.rounds > 1;
  const terms = [
    state === "open" && t().lasts(durationText(estimateMinutes(game, settings))),
    t().scoring(formatChips(settings.stake)),
    game.event_stack && t().stack(formatChips(game.event_stack * settings.stake)),
    !settings.is_match && t().seats(settings.seats),
    t().turn(settings.turn_seconds),
    hasRounds && t().breakOf(t().span(settings.break_seconds)),
    hasRounds && settings.final_table && t().finalTable,
    t().tieBreak,
    t().absence,
    organisers.length > 0 && t().organisedBy(organisers.map(nameOf).join(", ")),
  ];
  return (
    <section class="event-card paper">
      <h2>{t().terms}</h2>
      <ul class="event-terms">{terms.map((term) => (term ? <li key={term}>{term}</li> : null))}</ul>
      <RuleDifferences settings={{ ...setupOf(settings), turn_seconds: STANDARD.turn_seconds }} />
      <RulesButton settings={settings} />
    </section>
  );
}
