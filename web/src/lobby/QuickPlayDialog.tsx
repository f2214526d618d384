import { useState } from "preact/hooks";
import { GameChoices, StakeChoices } from "../house-rules";
import { firstGame, TopUpOffer, useGuestName, useRoom } from "../session";
import { Dialog, Form } from "../ui";
import { affordableStake, playQuickly, sitsAt } from "./openTable";
import { StackNote, useBuyInRange, useStackChoice } from "./stack";
import { t } from "./texts";

export function QuickPlayDialog({ onClose }: { onClose: () => void }) {
  const room = useRoom();
  const guest = useGuestName();
  const [game, setGame] = useState(firstGame(room));
  const [stake, setStake] = useState(affordableStake(room));
  const buyIn = useBuyInRange({ game: game.name, stake });
  const stack = useStackChoice(buyIn.isCurrent ? buyIn.range : undefined, stake);
  const isSeated = sitsAt(game.name, stake);

  async function submit() {
    await guest.ensure();
    await playQuickly({ game: game.name, stake });
  }

  return (
    <Dialog title={t().quickPlay} onClose={onClose}>
      <Form
        label={isSeated ? t().backToTable : t().findSeat}
        disabled={!isSeated && !stack.isAffordable}
        onSubmit={submit}
      >
        <p class="hint">{t().quickPlayHint}</p>
        {guest.field}
        <TopUpOffer />
        <GameChoices game={game} onChange={setGame} />
        <StakeChoices stake={stake} onChange={setStake} />
        {isSeated ? <p class="hint">{t().alreadySeated}</p> : <StackNote stack={stack} />}
      </Form>
    </Dialog>
  );
}
