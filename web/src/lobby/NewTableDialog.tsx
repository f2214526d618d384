import { useState } from "preact/hooks";
import { HouseRulesFields } from "../house-rules/HouseRulesFields";
import { STANDARD, useRuleBook } from "../house-rules/rules";
import { useGuestName } from "../session/NameField";
import { useRoom } from "../session/room";
import { TopUpOffer } from "../session/TopUpOffer";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Choices, Switch } from "../ui/fields";
import { Failure } from "../ui/Notice";
import type { GameInfo } from "../wire";
import { GameChoices, StakeChoices } from "./choices";
import { affordableStake, firstGame, openTable } from "./openTable";
import { StackField, useBuyInRange, useStackChoice } from "./stack";
import { t } from "./texts";

const seatCountsOf = ({ min_seats, max_seats }: GameInfo) =>
  Array.from({ length: max_seats - min_seats + 1 }, (_, index) => min_seats + index);

export function NewTableDialog({
  isPrivate,
  onClose,
}: {
  isPrivate: boolean;
  onClose: () => void;
}) {
  const room = useRoom();
  const guest = useGuestName();
  const [game, setGame] = useState(firstGame(room));
  const [house, setHouse] = useState(STANDARD);
  const [table, setTable] = useState({
    seats: game.max_seats,
    stake: affordableStake(room),
    private: isPrivate,
  });
  const change = (changes: Partial<typeof table>) => setTable({ ...table, ...changes });
  // A preset's amounts follow a new stake only once that stake's rules have come.
  const { book } = useRuleBook(game.name, table.stake);
  const isBehind = Object.keys(house.rules).length > 0 && book?.stake !== table.stake;
  const { seats, stake } = table;
  const buyIn = useBuyInRange({ game: game.name, seats, stake, rules: house.rules });
  const stack = useStackChoice(buyIn.range, buyIn.stake);
  // Rules that contradict each other have no range, and submitting leads to the one at fault.
  const hasBadRules = buyIn.failure === "bad_settings";
  const isReady = hasBadRules || (buyIn.isCurrent && stack.isAffordable && !isBehind);

  function changeGame(chosen: GameInfo) {
    setGame(chosen);
    change({ seats: chosen.max_seats });
    setHouse({ ...house, rules: {} });
  }

  async function submit() {
    await guest.ensure();
    await openTable({ ...table, ...house, game: game.name, chips: stack.chips });
  }

  return (
    <Dialog title={t().newTable} onClose={onClose}>
      <Form label={t().open} disabled={!isReady} onSubmit={submit}>
        {guest.field}
        <TopUpOffer />
        <GameChoices game={game} onChange={changeGame} />
        <Choices
          label={t().seats}
          options={seatCountsOf(game)}
          value={table.seats}
          onChange={(seats) => change({ seats })}
        />
        <StakeChoices stake={table.stake} onChange={(stake) => change({ stake })} />
        <HouseRulesFields
          game={game.name}
          stake={table.stake}
          value={house}
          onChange={setHouse}
          isFolded
        />
        {buyIn.failure && !hasBadRules ? (
          <Failure code={buyIn.failure} onRetry={buyIn.retry} />
        ) : (
          <StackField label={t().buyIn} stack={stack} />
        )}
        <Switch
          label={t().isPrivate}
          hint={t().privateHint}
          isOn={table.private}
          onChange={(isOn) => change({ private: isOn })}
        />
      </Form>
    </Dialog>
  );
}
