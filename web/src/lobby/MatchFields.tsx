import { durationText, estimateMinutes } from "../events";
import type { Setup } from "../house-rules";
import { Choices, Switch } from "../ui";
import type { GameInfo } from "../wire";
import { t } from "./texts";

const LENGTHS = [3, 5, 10, 15, 20, 30];
const USUAL_LENGTH = 10;

interface Props {
  game: GameInfo;
  setup: Setup;
  /** Null for no match. */
  games: number | null;
  onChange: (games: number | null) => void;
}

/** Turns a new table into a match of so many games. */
export function MatchFields({ game, setup, games, onChange }: Props) {
  const minutesFor = (games_per_round: number) =>
    estimateMinutes(game, {
      seats: setup.seats ?? game.usual_seats,
      rounds: 1,
      games_per_round,
      turn_seconds: setup.turn_seconds,
      break_seconds: 0,
    });
  return (
    <>
      <Switch
        label={t().isMatch}
        hint={t().matchHint}
        isOn={games !== null}
        onChange={(isOn) => onChange(isOn ? USUAL_LENGTH : null)}
      />
      {games !== null && (
        <Choices
          label={t().matchGames}
          options={LENGTHS}
          value={games}
          hint={t().matchLength(games, durationText(minutesFor(games)))}
          onChange={onChange}
        />
      )}
    </>
  );
}
