import { useEffect } from "preact/hooks";
import { formatChips, formatNet } from "../../lib/i18n";
import { links } from "../../lib/router";
import { markedNameOf } from "../../session/names";
import { me } from "../../session/session";
import { noteOn, placeText, withOwn } from "../../session/standings";
import { Avatar } from "../../ui/Avatar";
import { Button } from "../../ui/Button";
import { StackedDialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { Name } from "../../ui/Name";
import { Failure, Loading } from "../../ui/Notice";
import type { EventStanding, EventView } from "../../wire";
import { TableName } from "../dialogs/TableName";
import type { TableDialogProps } from "../TableClient";
import { t as table } from "../texts";
import { describeNext, describeRound } from "./progress";
import { t } from "./texts";
import type { TableEvent } from "./useEvent";
import "./event.css";

/** Opens the standings, and shows the viewer's place in them. */
export function PlaceButton({ event, onClick }: { event: TableEvent; onClick: () => void }) {
  const own = event.value?.me?.standing;
  return (
    <Button tone="quiet" class="top-place" aria-haspopup="dialog" onClick={onClick}>
      <span class="sr-only">{t().standings} </span>
      {own?.place ? (
        <>
          <small>{t().place}</small>{" "}
          <b>
            {own.place}/{event.value?.placed}
          </b>
        </>
      ) : (
        <Icon name="cup" />
      )}
    </Button>
  );
}

function Row(standing: EventStanding) {
  const { player, name, avatar, is_program, points, wins, games } = standing;
  return (
    <tr data-mine={player === me.value?.id || undefined}>
      <th scope="row">
        <span class="totals-who">
          <b class="totals-place">{placeText(standing)}</b>
          <Avatar name={name} avatar={avatar} bot={is_program} />
          <Name name={markedNameOf(standing)} />
          <span class="hint">{noteOn(standing)}</span>
        </span>
      </th>
      <td>
        {wins}/{games}
      </td>
      <td data-sign={Math.sign(points)}>{formatNet(points)}</td>
    </tr>
  );
}

function Standings({ standings, players, me: entry }: EventView) {
  return (
    <>
      <table class="totals">
        <thead class="hint">
          <tr>
            <th scope="col">{table().player}</th>
            <th scope="col">{table().won}</th>
            <th scope="col">{t().points}</th>
          </tr>
        </thead>
        <tbody>
          {withOwn(standings, entry?.standing, "player").map((standing) => (
            <Row key={standing.player} {...standing} />
          ))}
        </tbody>
      </table>
      {players > standings.length && (
        <p class="hint">{t().firstOf(standings.length, formatChips(players))}</p>
      )}
    </>
  );
}

export function StandingsDialog({
  info,
  event,
  onClose,
}: TableDialogProps & { event: TableEvent }) {
  const { match, value, failure, retry } = event;
  // The other tables have played on since this one's last game.
  useEffect(retry, []);
  return (
    <StackedDialog title={t().standings} onClose={onClose}>
      <div>
        <TableName info={info} />
        <p class="hint">
          {[...describeRound(match), describeNext(match, value?.is_ending)].join(" · ")}
        </p>
      </div>
      {value && <Standings {...value} />}
      {failure ? <Failure code={failure} onRetry={retry} /> : !value && <Loading />}
      <a class="btn" href={links.event(match.event)}>
        {t().eventPage}
      </a>
    </StackedDialog>
  );
}
