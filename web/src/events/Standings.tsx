import { markedNameOf } from "../session";
import { Avatar, Name, Net } from "../ui";
import type { EventStanding } from "../wire";
import { medalOf, noteOn, placeText } from "./places";
import { t } from "./texts";
import "./standings.css";

function Person({ standing, isOwn }: { standing: EventStanding; isOwn: boolean }) {
  const { name, avatar, is_program } = standing;
  const notes = [isOwn && t().you, noteOn(standing)].filter(Boolean).join(", ");
  return (
    <span class="event-person">
      <Avatar name={name} avatar={avatar} bot={is_program} />
      <span class="event-person-words">
        <Name name={markedNameOf(standing)} />
        {notes && <small>{notes}</small>}
      </span>
    </span>
  );
}

interface Props {
  rows: EventStanding[];
  /** The asker, whose row is marked. */
  own?: number;
}

/** Those who have entered, before there is anything to rank them by. */
export function Entrants({ rows, own }: Props) {
  if (rows.length === 0) return <p>{t().noEntrants}</p>;
  return (
    <ul class="event-entrants">
      {rows.map((row) => (
        <li key={row.player}>
          <Person standing={row} isOwn={row.player === own} />
        </li>
      ))}
    </ul>
  );
}

export function Standings({ rows, own }: Props) {
  return (
    <table class="event-standings" aria-label={t().standings}>
      <thead>
        <tr>
          <th scope="col">{t().place}</th>
          <th scope="col">{t().player}</th>
          <th scope="col">{t().wins}</th>
          <th scope="col">{t().points}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row.player} aria-current={row.player === own || undefined}>
            <td>
              <span class="place event-place" data-place={medalOf(row)}>
                {placeText(row)}
              </span>
            </td>
            <th scope="row">
              <Person standing={row} isOwn={row.player === own} />
            </th>
            <td>{row.wins}</td>
            <td>
              <Net class="event-points" chips={row.points} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
