import { TitleField } from "../house-rules/TitleField";
import { formatChips } from "../lib/i18n";
import { useRoom } from "../session/room";
import { Choices, Switch } from "../ui/fields";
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

interface SeatProps {
  label: string;
  game: GameInfo;
  seats: number;
  onChange: (seats: number) => void;
}

export function SeatChoices({ label, game: { min_seats, max_seats }, seats, onChange }: SeatProps) {
  const counts = Array.from({ length: max_seats - min_seats + 1 }, (_, index) => min_seats + index);
  return <Choices label={label} options={counts} value={seats} onChange={onChange} />;
}

export function TableNameField(props: { value: string; onChange: (name: string) => void }) {
  return <TitleField label={t().tableName} example={t().tableNameExample} {...props} />;
}

export function PrivateSwitch(props: { isOn: boolean; onChange: (isOn: boolean) => void }) {
  return <Switch label={t().isPrivate} hint={t().privateHint} {...props} />;
}
