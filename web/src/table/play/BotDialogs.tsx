import { LEVELS, type Level, LevelChoices, rememberLevel } from "../../bots/levels";
import { t as bots } from "../../bots/texts";
import { Button } from "../../ui/Button";
import { StackedDialog } from "../../ui/Dialog";
import type { TableClient } from "../TableClient";
import { t } from "./texts";

interface Props {
  table: TableClient;
  position: number;
  onClose: () => void;
}

function seatBot({ table, position }: Props, level: Level) {
  rememberLevel(level);
  table.send({ type: "add_bot", position, level });
}

export function AddBotDialog(props: Props) {
  function add(level: Level) {
    props.onClose();
    seatBot(props, level);
  }
  return (
    <StackedDialog title={t().addBot} onClose={props.onClose}>
      {LEVELS.map((level) => (
        <Button key={level} class="seat-offer" onClick={() => add(level)}>
          {bots().levels[level]} <small>{bots().about[level]}</small>
        </Button>
      ))}
    </StackedDialog>
  );
}

interface SeatedProps extends Props {
  name: string;
  level: Level;
  isPlaying: boolean;
  onSit?: (position: number) => void;
}

/** A player may change the bot's level or remove it, and a spectator may take its seat. */
export function BotDialog(props: SeatedProps) {
  const { table, position, name, level, isPlaying, onSit, onClose } = props;
  const isSeated = table.mySeat.value !== null;

  function replace() {
    onClose();
    if (isSeated) table.send({ type: "remove_bot", position });
    else onSit?.(position);
  }

  return (
    <StackedDialog title={name} onClose={onClose}>
      {isSeated && (
        <LevelChoices
          level={level}
          hint={isPlaying ? bots().fromNextDeal : undefined}
          onChange={(chosen) => seatBot(props, chosen)}
        />
      )}
      {isPlaying && <p>{t().botFinishes}</p>}
      <Button tone="primary" onClick={replace}>
        {isSeated ? t().removeBot : t().takeBotSeat}
      </Button>
    </StackedDialog>
  );
}
