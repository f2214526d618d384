import { useState } from "preact/hooks";
import { botTexts } from "../../bots";
import { usePoints } from "../../game-kit";
import { formatCalendarDay } from "../../lib/dates";
import { links, type PageProps } from "../../lib/router";
import { useGameTitle } from "../../session";
import { DeadEnd, Loaded } from "../../ui";
import type { DailyReplay } from "../../wire";
import { fetchDailyReplay } from "../api";
import { Playback } from "./Playback";
import { t } from "./texts";

const SUBJECT = /^([a-z]+)-(\d{4}-\d\d-\d\d)-(\d+)-(\d)$/;

function Viewer(props: { game: string; day: string; deal: number; replay: DailyReplay }) {
  const { game, day, deal, replay } = props;
  const [index, setIndex] = useState(0);
  usePoints(true);
  // Only the expert has no name, where it plays the cards that people get.
  const players = replay.players.map((it) => ({
    ...it,
    name: it.name || botTexts().levels.expert,
  }));
  return (
    <Playback
      {...replay}
      players={players}
      title={t().dealBy(deal + 1, players[0]?.name ?? "")}
      subtitle={t().challenge(useGameTitle(game), formatCalendarDay(day))}
      back={links.daily(game)}
      index={index}
      onSeek={setIndex}
    />
  );
}

/** How somebody played one deal of a daily challenge. */
export default function DailyReplayPage({ subject }: PageProps) {
  const [, game, day, player, deal] = SUBJECT.exec(subject) ?? [];
  if (!game || !day) return <DeadEnd />;
  return (
    <Loaded load={() => fetchDailyReplay(`${game}/${day}/${player}/${deal}`)} isWholePage>
      {(replay) => <Viewer game={game} day={day} deal={Number(deal)} replay={replay} />}
    </Loaded>
  );
}
