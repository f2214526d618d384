import { useRef, useState } from "preact/hooks";
import { usePoints } from "../game-kit";
import { GameChoices, type NamedSetup, SetupFields, Terms, TitleField } from "../house-rules";
import { TopUpOffer, useGuestName, useRoom } from "../session";
import { Dialog, Failure, Form, Icon, Switch } from "../ui";
import type { Club } from "../wire";
import {
  type Audience,
  AudienceField,
  accessFor,
  clubOf,
  describeAudience,
  rememberAudience,
  useOfferedClubs,
  usualAudience,
} from "./audience";
import { hasLastTable, rememberTable } from "./lastTable";
import { MatchFields } from "./MatchFields";
import { openMatch, openTable } from "./openTable";
import { StackField, StackNote, useBuyInRange, useStackChoice } from "./stack";
import { t } from "./texts";
import { useTableSetup } from "./useTableSetup";
import "./lobby.css";

export function TableNameField(props: { value: string; onChange: (name: string) => void }) {
  return <TitleField label={t().tableName} example={t().tableNameExample} {...props} />;
}

export function PrivateSwitch(props: { isOn: boolean; onChange: (isOn: boolean) => void }) {
  return <Switch label={t().isPrivate} hint={t().privateHint} {...props} />;
}

interface Props {
  /** Whom it is for at first. By default, the player's people. */
  audience?: Audience;
  /** A set that came by link, which also settles the game. */
  linked?: NamedSetup;
  /** The table or match is then for its members alone. */
  club?: Club;
  /** Gets the code of the table, once it is open. */
  onOpened?: (code: string) => void;
  onClose: () => void;
}

/** Opens as the last table's terms and one button. Every field is folded away below them. */
export function NewTableDialog({ linked, club, onOpened, onClose, ...props }: Props) {
  const room = useRoom();
  const guest = useGuestName();
  const form = useTableSetup(linked, room.invite_only || props.audience !== "room");
  const { setup, game, changeGame } = form;
  const [firstSetup] = useState(() => (hasLastTable() && !linked ? JSON.stringify(setup) : null));
  const fold = useRef<HTMLDetailsElement>(null);
  const [name, setName] = useState("");
  const offered = useOfferedClubs(!club);
  const [chosen, choose] = useState(club ?? props.audience);
  const audience = chosen ?? (offered.clubs && usualAudience(room, offered.clubs));
  // Null for a table that goes on for as long as people like.
  const [games, setGames] = useState<number | null>(null);
  const isMatch = games !== null;
  usePoints(isMatch);
  const { seats, stake, rules } = setup;
  const buyIn = useBuyInRange({ game: game.name, seats, stake, rules });
  const stack = useStackChoice(buyIn.range, buyIn.stake);
  // Rules that contradict each other have no range, and submitting leads to the one at fault.
  const hasBadRules = buyIn.failure === "bad_settings";
  const isReady = isMatch || hasBadRules || (buyIn.isCurrent && stack.isAffordable);

  async function submit() {
    if (!audience) return;
    await guest.ensure();
    const access = accessFor(audience);
    if (isMatch) {
      const title = name.trim() || t().matchName(games);
      await openMatch({ ...setup, name: title, club: access.club }, games);
    } else {
      const code = await openTable({ ...setup, ...access, name, chips: stack.chips });
      onOpened?.(code);
    }
    rememberTable(setup);
    rememberAudience(audience);
  }

  function unfold() {
    if (fold.current) fold.current.open = true;
  }

  const failed = [offered, ...(isMatch || hasBadRules ? [] : [buyIn])].find((it) => it.failure);
  // A match is an event, which only a club can keep to itself.
  const hasAudience = audience && (!isMatch || clubOf(audience));
  const audiences: Audience[] = [...(offered.clubs ?? []), "room"];
  if (!isMatch) audiences.push("link");

  return (
    <Dialog title={t().newTable} onClose={onClose}>
      <Form
        label={isMatch ? t().openMatch : t().open}
        disabled={!isReady || !audience}
        onSubmit={submit}
      >
        {guest.field}
        {!isMatch && <TopUpOffer />}
        <div class="table-terms">
          {firstSetup === JSON.stringify(setup) && !isMatch && <small>{t().asLastTime}</small>}
          <Terms setup={setup} known={[...(linked ? [linked] : []), ...(club?.rule_sets ?? [])]} />
          <p class="hint">{hasAudience && describeAudience(room, audience)}</p>
        </div>
        <details ref={fold} class="table-fields" onInvalidCapture={unfold}>
          <summary>
            <Icon name="next" />
            {t().change}
          </summary>
          <div class="form">
            {!club && audience && audiences.length > 1 && (
              <AudienceField
                options={audiences}
                value={hasAudience ? audience : "room"}
                onChange={choose}
              />
            )}
            {!linked && <GameChoices game={game} onChange={changeGame} />}
            <SetupFields
              {...{ form, linked, guest }}
              isEvent={isMatch}
              clubSets={club?.rule_sets}
            />
            <MatchFields game={game} setup={setup} games={games} onChange={setGames} />
            {!isMatch && stack.isAffordable && <StackField label={t().buyIn} stack={stack} />}
            <TableNameField value={name} onChange={setName} />
          </div>
        </details>
        {failed?.failure ? (
          <Failure code={failed.failure} onRetry={failed.retry} />
        ) : (
          !isMatch && <StackNote stack={stack} />
        )}
      </Form>
    </Dialog>
  );
}
