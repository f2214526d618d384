import { botTexts, LEVELS, type Level, LevelChoices, rememberLevel } from "../../bots";
import { Button, StackedDialog } from "../../ui";
import type { TableClient } from "../TableClient";
import { t } from "./texts";

interface Props {
  table: TableClient;
  position: number;
  onClose: () => void;
}

function seatBot({ table, position }: Props, level: Level) {
  rememberLevel(level);
  return table.send({ type: "add_bot", position, level });
}

export function AddBotDialog(props: Props) {
  async function add(level: Level) {
    if (await seatBot(props, level)) props.onClose();
  }
  return (
    <StackedDialog title={t().addBot} onClose={props.onClose}>
      {LEVELS.map((level) => (
        <Button key={level} class="seat-offer" onClick={() => add(level)}>
          {botTexts().levels[level]} <small>{botTexts().about[level]}</small>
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

  async function remove() {
    if (await table.send({ type: "remove_bot", position })) onClose();
  }

  function takeSeat() {
    onClose();
    onSit?.(position);
  }

  return (
    <StackedDialog title={name} onClose={onClose}>
      {isSeated && (
        <LevelChoices
          level={level}
          hint={isPlaying ? botTexts().fromNextDeal : undefined}
          onChange={(chosen) => seatBot(props, chosen)}
        />
      )}
      {isPlaying && <p>{t().botFinishes}</p>}
      <Button tone="primary" onClick={isSeated ? remove : takeSeat}>
        {isSeated ? t().removeBot : t().takeBotSeat}
      </Button>
    </StackedDialog>
  );
}
