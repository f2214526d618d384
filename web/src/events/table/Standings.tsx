import type { ComponentChildren } from "preact";
import { boardTexts } from "../../board";
import { formatChips, formatNet } from "../../lib/i18n";
import { links } from "../../lib/router";
import { markedNameOf, me } from "../../session";
import { Avatar, Button, Failure, Icon, Loading, Name, StackedDialog } from "../../ui";
import type { EventStanding, EventView } from "../../wire";
import { noteOn, placeText, withOwn } from "../places";
import { describeNext, describeRound, type TableEvent, useFollowing } from "./tableEvent";
import { t } from "./texts";
import "../elsewhere.css";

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
            <th scope="col">{boardTexts().player}</th>
            <th scope="col">{boardTexts().won}</th>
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

interface Props {
  event: TableEvent;
  /** The table's name. */
  children: ComponentChildren;
  onClose: () => void;
}

export function StandingsDialog({ event, children, onClose }: Props) {
  const { match, value, failure, retry } = event;
  useFollowing(event);
  return (
    <StackedDialog title={t().standings} onClose={onClose}>
      <div>
        {children}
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
