import type { ComponentChildren } from "preact";
import { LevelChoices, rememberLevel, usualLevel } from "../bots/levels";
import { useGuestName } from "../session/NameField";
import { useGameTitle, useRoom } from "../session/room";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import type { RoomInfo } from "../wire";
import { affordableStake, openTable } from "./openTable";
import { t } from "./texts";

export const playBots = (room: RoomInfo, game: string, bots: number) =>
  openTable({ game, bots, level: usualLevel.peek(), stake: affordableStake(room), private: true });

interface Props {
  game: string;
  bots: number;
  onClose: () => void;
  /** What a player who has a name already sees in place of its field. */
  children?: ComponentChildren;
}

/** Asks for a visitor's name and the bots' level, and deals. */
export function AgainstBotsDialog({ game, bots, onClose, children }: Props) {
  const room = useRoom();
  const guest = useGuestName();
  const sitDown = () => guest.ensure().then(() => playBots(room, game, bots));
  return (
    <Dialog title={t().againstBots(useGameTitle(game))} onClose={onClose}>
      <Form label={t().deal} onSubmit={sitDown}>
        {guest.field || children}
        <LevelChoices level={usualLevel.value} onChange={rememberLevel} />
      </Form>
    </Dialog>
  );
}
