import { formatChips } from "../lib/i18n";
import { useRoom } from "../session/room";
import { Choices } from "../ui/fields";
import type { GameInfo } from "../wire";
import { t } from "./texts";

export function GameChoices(props: { game: GameInfo; onChange: (game: GameInfo) => void }) {
  const { games } = useRoom();
  return (
    <Choices
      label={t().game}
      options={games.map((each) => each.title)}
      value={props.game.title}
      onChange={(title) => props.onChange(games.find((each) => each.title === title) as GameInfo)}
    />
  );
}

export function StakeChoices(props: { stake: number; onChange: (stake: number) => void }) {
  return (
    <Choices
      label={t().stake}
      options={useRoom().stakes}
      value={props.stake}
      wordFor={formatChips}
      onChange={props.onChange}
    />
  );
}
