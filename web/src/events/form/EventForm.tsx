import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { GameChoices, isWhole, SetupFields, TitleField, useSetup } from "../../house-rules";
import { formatDate } from "../../lib/dates";
import type { GuestName } from "../../session";
import { Choices, Form, Icon, Problem, Switch } from "../../ui";
import type { EventTerms, GameInfo, RuleSet } from "../../wire";
import { durationText, estimateMinutes } from "../estimate";
import { t as shared } from "../texts";
import { CountField, StartField } from "./fields";
import { MAX_GAMES, MAX_ROUNDS, setupOf, startProblem, suggestStart } from "./settings";
import { t } from "./texts";
import "./form.css";

const BREAK_SECONDS = [15, 30, 60, 300, 900];

interface PartProps {
  terms: EventTerms;
  change: (changes: Partial<EventTerms>) => void;
}

function Estimate({ terms, game }: { terms: EventTerms; game: GameInfo }) {
  const isKnown =
    isWhole(terms.rounds, 1, MAX_ROUNDS) && isWhole(terms.games_per_round, 1, MAX_GAMES);
  return (
    <p class="event-estimate" role="status">
      <Icon name="past" />
      <strong>
        {isKnown ? t().estimate(durationText(estimateMinutes(game, terms))) : t().noEstimate}
      </strong>
      {terms.rounds !== 1 && <span class="hint">{t().estimateHint}</span>}
    </p>
  );
}

function Schedule({ terms, change }: PartProps) {
  return (
    <>
      <Switch
        label={t().isTimed}
        hint={t().isTimedHint}
        isOn={terms.starts_at !== null}
        onChange={(isOn) => change({ starts_at: isOn ? suggestStart() : null })}
      />
      {terms.starts_at !== null && (
        <StartField
          label={t().startsAt}
          value={terms.starts_at}
          onChange={(starts_at) => change({ starts_at })}
        />
      )}
      {terms.rounds !== 1 && (
        <>
          <Switch
            label={t().finalTable}
            hint={t().finalTableHint}
            isOn={terms.final_table}
            onChange={(final_table) => change({ final_table })}
          />
          <Choices
            label={t().break}
            hint={t().breakHint}
            options={BREAK_SECONDS}
            value={terms.break_seconds}
            wordFor={shared().span}
            onChange={(break_seconds) => change({ break_seconds })}
          />
        </>
      )}
    </>
  );
}

interface Props {
  first: EventTerms;
  label: string;
  clubSets?: RuleSet[];
  guest?: GuestName;
  /** How many have entered, each of whom needs a seat in a match. */
  players?: number;
  onSubmit: (terms: EventTerms) => Promise<void>;
  /** More fields, which go above those that are folded away. */
  children?: ComponentChildren;
}

/** For making an event, and for changing one before its start. */
export function EventForm(props: Props) {
  const { first, label, clubSets, guest, players = 0, onSubmit, children } = props;
  const fold = useRef<HTMLDetailsElement>(null);
  const form = useSetup(
    () => setupOf(first),
    ({ name, usual_seats }, current) => ({ ...current, game: name, seats: usual_seats, rules: {} }),
  );
  const { game, changeGame } = form;
  const [others, setOthers] = useState(first);
  const change = (changes: Partial<EventTerms>) => setOthers((now) => ({ ...now, ...changes }));
  const terms = { ...others, ...form.setup };
  const usualName = first.name || t().usualName(game.title, formatDate(Date.now() / 1000));
  const lacksSeats = terms.is_match && terms.seats < players;

  function unfold() {
    if (fold.current) fold.current.open = true;
  }

  async function submit() {
    // The time may have passed while the form lay open, which drawing it again shows.
    if (lacksSeats || (terms.starts_at !== null && startProblem(terms.starts_at))) {
      change({});
      return unfold();
    }
    await onSubmit({ ...terms, name: terms.name.trim() || usualName });
  }

  return (
    <Form
      label={label}
      wording={{ bad_settings: t().badSettings, too_late: t().started }}
      onSubmit={submit}
    >
      {guest?.field}
      <TitleField
        label={terms.is_match ? t().matchName : t().name}
        example={usualName}
        value={terms.name}
        onChange={(name) => change({ name })}
      />
      <GameChoices game={game} onChange={changeGame} />
      {!terms.is_match && (
        <CountField
          label={t().rounds}
          value={terms.rounds}
          most={MAX_ROUNDS}
          onChange={(rounds) => change({ rounds })}
        />
      )}
      <CountField
        label={terms.is_match ? t().matchGames : t().games}
        value={terms.games_per_round}
        most={MAX_GAMES}
        onChange={(games_per_round) => change({ games_per_round })}
      />
      <Estimate terms={terms} game={game} />
      {children}
      <details ref={fold} class="event-others" onInvalidCapture={unfold}>
        <summary>
          <Icon name="next" />
          {terms.is_match ? t().matchOthers : t().others}
        </summary>
        <div class="form">
          {!terms.is_match && <Schedule terms={terms} change={change} />}
          <SetupFields {...{ form, clubSets, guest }} isEvent seatsLabel={t().seats}>
            <Problem text={lacksSeats && t().tooFewSeats(players)} />
          </SetupFields>
        </div>
      </details>
    </Form>
  );
}
