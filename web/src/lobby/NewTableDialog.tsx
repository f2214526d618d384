import { useState } from "preact/hooks";
import { usePoints } from "../game-kit";
import { GameChoices, type NamedSetup, SetupFields, TitleField } from "../house-rules";
import { TopUpOffer, useGuestName } from "../session";
import { Dialog, Failure, Form, Switch } from "../ui";
import type { Club } from "../wire";
import { MatchFields } from "./MatchFields";
import { openMatch, openTable } from "./openTable";
import { StackField, useBuyInRange, useStackChoice } from "./stack";
import { t } from "./texts";
import { rememberTable, useTableSetup } from "./useTableSetup";
import "./lobby.css";

export function TableNameField(props: { value: string; onChange: (name: string) => void }) {
  return <TitleField label={t().tableName} example={t().tableNameExample} {...props} />;
}

export function PrivateSwitch(props: { isOn: boolean; onChange: (isOn: boolean) => void }) {
  return <Switch label={t().isPrivate} hint={t().privateHint} {...props} />;
}

interface Props {
  isPrivate?: boolean;
  /** A set that came by link, which also settles the game. */
  linked?: NamedSetup;
  /** The table or match is then for its members alone. */
  club?: Club;
  onClose: () => void;
}

export function NewTableDialog({ linked, club, onClose, ...props }: Props) {
  const guest = useGuestName();
  const form = useTableSetup(linked);
  const { setup, game, changeGame } = form;
  const [name, setName] = useState("");
  const [isPrivate, setPrivate] = useState(props.isPrivate ?? true);
  // Null for a table that goes on for as long as people like.
  const [games, setGames] = useState<number | null>(null);
  usePoints(games !== null);
  const { seats, stake, rules } = setup;
  const buyIn = useBuyInRange({ game: game.name, seats, stake, rules });
  const stack = useStackChoice(buyIn.range, buyIn.stake);
  // Rules that contradict each other have no range, and submitting leads to the one at fault.
  const hasBadRules = buyIn.failure === "bad_settings";
  const isReady = games !== null || hasBadRules || (buyIn.isCurrent && stack.isAffordable);

  async function submit() {
    await guest.ensure();
    const terms = { ...setup, name, club: club?.id ?? null };
    if (games === null) await openTable({ ...terms, private: isPrivate, chips: stack.chips });
    else await openMatch({ ...terms, name: name.trim() || t().matchName(games) }, games);
    rememberTable(setup);
  }

  const buyInField =
    buyIn.failure && !hasBadRules ? (
      <Failure code={buyIn.failure} onRetry={buyIn.retry} />
    ) : (
      <StackField label={t().buyIn} stack={stack} />
    );

  return (
    <Dialog title={t().newTable} onClose={onClose}>
      <Form label={games === null ? t().open : t().openMatch} disabled={!isReady} onSubmit={submit}>
        {club && <p class="hint club-note">{t().inClub(club.name)}</p>}
        {guest.field}
        {games === null && <TopUpOffer />}
        {!linked && <GameChoices game={game} onChange={changeGame} />}
        <SetupFields
          {...{ form, linked, guest }}
          isEvent={games !== null}
          clubSets={club?.rule_sets}
        />
        <MatchFields game={game} setup={setup} games={games} onChange={setGames} />
        {games === null && buyInField}
        <TableNameField value={name} onChange={setName} />
        {games === null && !club && <PrivateSwitch isOn={isPrivate} onChange={setPrivate} />}
      </Form>
    </Dialog>
  );
}
