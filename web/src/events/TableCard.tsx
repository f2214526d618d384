import type { ComponentChildren } from "preact";
import { nameOf } from "../session";
import { Name, Net } from "../ui";
import type { RoundTable } from "../wire";
import { t } from "./texts";
import "./tables.css";

interface Props {
  table: RoundTable;
  /** The games a round, for a table of the round that is being played. */
  games?: number;
  own?: number;
  children?: ComponentChildren;
}

/** A table with this round's points. Its names keep their order for as long as it plays. */
export function TableCard({ table, games, own, children }: Props) {
  const { number, code, played } = table;
  const seats = games ? [...table.seats].sort((a, b) => a.player - b.player) : table.seats;
  return (
    <li class="event-table" data-own={seats.some(({ player }) => player === own) || undefined}>
      <h3>
        {t().table(number)}
        {games && <small>{code ? t().gameOf(Math.min(played + 1, games), games) : t().done}</small>}
      </h3>
      <ul>
        {seats.map((seat) => (
          <li key={seat.player}>
            <Name name={nameOf(seat)} />
            <Net class="event-points" chips={seat.points} />
          </li>
        ))}
        {seats.length === 1 && <li>{t().bot}</li>}
      </ul>
      {children}
    </li>
  );
}
