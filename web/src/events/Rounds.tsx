import type { ComponentChildren } from "preact";
import { links } from "../lib/router";
import { useKept } from "../lib/visits";
import { me, nameOf } from "../session";
import { Button, Icon, Loaded } from "../ui";
import type { EventView, PlayedGame, RoundTable } from "../wire";
import { fetchGames, fetchRound, SHORT_LIST } from "./api";
import { TableCard } from "./TableCard";
import { t } from "./texts";

/** Its children load when it opens, and it is open again after Back from a replay. */
function Fold(props: { id: string; title: string; children: ComponentChildren }) {
  const [isOpen, setOpen] = useKept<boolean>(props.id);
  return (
    <details open={isOpen} onToggle={({ currentTarget: { open } }) => setOpen(() => open)}>
      <summary>
        <Icon name="next" />
        {props.title}
      </summary>
      {isOpen && props.children}
    </details>
  );
}

function winnerOf({ players, winner }: PlayedGame, { seats }: RoundTable): string {
  if (winner === null) return "";
  const seat = seats.find(({ player }) => player === players[winner]);
  return t().wonBy(seat ? nameOf(seat) : t().theBot);
}

function Replays({ id, round, table }: { id: string; round: number; table: RoundTable }) {
  if (table.played === 0) return <p class="hint">{t().noGames}</p>;
  return (
    <Loaded load={() => fetchGames(id, round, table.number)}>
      {({ games }) => (
        <ol class="event-replays">
          {games.map((game, index) => (
            <li key={game.id}>
              <a href={links.replay(game.id)}>
                <strong>{t().game(index + 1)}</strong>
                <span class="one-line">{winnerOf(game, table)}</span>
                <Icon name="play" />
              </a>
            </li>
          ))}
        </ol>
      )}
    </Loaded>
  );
}

function RoundTables({ id, round, tables }: { id: string; round: number; tables: RoundTable[] }) {
  const [showsAll, setShowsAll] = useKept<boolean>(`all/${round}`);
  const own = me.value?.id;
  const shown = tables.filter(
    ({ seats }, index) => showsAll || index < SHORT_LIST || seats.some((it) => it.player === own),
  );
  return (
    <>
      <ul class="event-tables event-past-tables">
        {shown.map((table) => (
          <TableCard key={table.number} table={table} own={own}>
            <Fold id={`table/${round}/${table.number}`} title={t().replays}>
              <Replays id={id} round={round} table={table} />
            </Fold>
          </TableCard>
        ))}
      </ul>
      {shown.length < tables.length && (
        <Button tone="quiet" onClick={() => setShowsAll(() => true)}>
          {t().showAll(tables.length)}
        </Button>
      )}
    </>
  );
}

/** The rounds that are over, with their tables and replays. A match has only its replays. */
export function Rounds({ event }: { event: EventView }) {
  const { id, state, settings, tables } = event;
  const count = state === "running" && !event.is_break ? event.round - 1 : event.round;
  if (count === 0) return null;
  return (
    <section class="event-card paper">
      <h2>{settings.is_match ? t().replays : t().rounds}</h2>
      {settings.is_match && tables[0] ? (
        <Replays id={id} round={1} table={tables[0]} />
      ) : (
        <div>
          {Array.from({ length: count }, (_, index) => index + 1).map((round) => (
            <Fold key={round} id={`round/${round}`} title={t().round(round)}>
              <Loaded load={() => fetchRound(id, round)}>
                {(loaded) => <RoundTables id={id} {...loaded} />}
              </Loaded>
            </Fold>
          ))}
        </div>
      )}
    </section>
  );
}
