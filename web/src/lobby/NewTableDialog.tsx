import { useState } from "preact/hooks";
import { HouseRulesFields } from "../house-rules/HouseRulesFields";
import type { NamedSetup } from "../house-rules/rules";
import { useGuestName } from "../session/NameField";
import { TopUpOffer } from "../session/TopUpOffer";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Failure } from "../ui/Notice";
import { GameChoices, PrivateSwitch, SeatChoices, StakeChoices, TableNameField } from "./choices";
import { openTable } from "./openTable";
import { StackField, useBuyInRange, useStackChoice } from "./stack";
import { t } from "./texts";
import { rememberTable, useTableSetup } from "./useTableSetup";

interface Props {
  isPrivate: boolean;
  /** A set that came by link, which also settles the game. */
  linked?: NamedSetup;
  onClose: () => void;
}

export function NewTableDialog({ linked, onClose, ...props }: Props) {
  const guest = useGuestName();
  const { setup, game, change, changeGame, changeStake, pick } = useTableSetup(linked);
  const [name, setName] = useState("");
  const [isPrivate, setPrivate] = useState(props.isPrivate);
  const { seats, stake, rules } = setup;
  const buyIn = useBuyInRange({ game: game.name, seats, stake, rules });
  const stack = useStackChoice(buyIn.range, buyIn.stake);
  // Rules that contradict each other have no range, and submitting leads to the one at fault.
  const hasBadRules = buyIn.failure === "bad_settings";
  const isReady = hasBadRules || (buyIn.isCurrent && stack.isAffordable);

  async function submit() {
    await guest.ensure();
    await openTable({ ...setup, name, private: isPrivate, chips: stack.chips });
    rememberTable(setup);
  }

  return (
    <Dialog title={t().newTable} onClose={onClose}>
      <Form label={t().open} disabled={!isReady} onSubmit={submit}>
        {guest.field}
        <TopUpOffer />
        {!linked && <GameChoices game={game} onChange={changeGame} />}
        <HouseRulesFields
          value={setup}
          linked={linked}
          guest={guest}
          onChange={change}
          onPick={pick}
        >
          <SeatChoices
            label={t().seats}
            game={game}
            seats={seats ?? game.usual_seats}
            onChange={(seats) => change({ ...setup, seats })}
          />
          <StakeChoices stake={stake} onChange={changeStake} />
        </HouseRulesFields>
        {buyIn.failure && !hasBadRules ? (
          <Failure code={buyIn.failure} onRetry={buyIn.retry} />
        ) : (
          <StackField label={t().buyIn} stack={stack} />
        )}
        <TableNameField value={name} onChange={setName} />
        <PrivateSwitch isOn={isPrivate} onChange={setPrivate} />
      </Form>
    </Dialog>
  );
}
