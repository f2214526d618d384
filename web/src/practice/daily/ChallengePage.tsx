import { useLayoutEffect, useState } from "preact/hooks";
import { formatAmount, POINTS, usePoints } from "../../game-kit";
import { sum } from "../../lib/amounts";
import { formatCalendarDay } from "../../lib/dates";
import { formatNet } from "../../lib/i18n";
import { links, type PageProps, replacePage } from "../../lib/router";
import { refusalOf } from "../../net/api";
import { useGameTitle } from "../../session";
import { Button, DeadEnd, Loaded } from "../../ui";
import type { DailyDeal } from "../../wire";
import { notePlayed, playDaily } from "../api";
import { Comparison } from "../Comparison";
import { PracticeGame } from "../stage/PracticeGame";
import type { Engine } from "../stage/useSteps";
import { t } from "../texts";

const SUBJECT = /^([a-z]+)-(\d{4}-\d\d-\d\d)$/;

function verdictOn({ nets, deal, expert_net }: DailyDeal) {
  const net = nets[deal] ?? 0;
  const own: [string, number] = [t().you, net];
  if (expert_net === null) return <Comparison scores={[own, [t().soFar, sum(nets)]]} />;
  const gain = net - expert_net;
  return (
    <Comparison
      scores={[own, [t().expertWithThese, expert_net]]}
      verdict={t().againstExpert(Math.sign(gain), formatAmount(Math.abs(gain), POINTS))}
    />
  );
}

function Challenge({ game, day, first }: { game: string; day: string; first: DailyDeal }) {
  const [latest, setLatest] = useState(first);
  usePoints(true);
  const { deal, deals, nets } = latest;
  const id = `${game}-${day}-${deal}`;
  useLayoutEffect(() => () => notePlayed(game, day), []);

  const engine: Engine = {
    // The server keeps an attempt's moves, and knows its seat.
    async play(made, [added]) {
      const move = added?.replace(/^\d+ /, "");
      const answer = await playDaily(game, day, { deal, step: made.length, move });
      setLatest((now) => (now.deal === deal ? answer : now));
      return answer.steps;
    },
  };

  // By its number, or a repeat would skip a deal that was over before the player's first turn.
  const dealNext = () => playDaily(game, day, { deal: deal + 1 }).then(setLatest);

  // The score of this deal comes with its last moves, before those have been shown.
  const before = t().totalBefore(formatNet(sum(nets.slice(0, deal))));
  return (
    <PracticeGame
      key={id}
      id={id}
      title={`${t().dealOf(deal + 1, deals)} · ${useGameTitle(game)}`}
      subtitle={`${t().challengeOf(formatCalendarDay(day))}${deal ? ` · ${before}` : ""}`}
      back={links.daily(game)}
      players={latest.players}
      start={latest.steps}
      engine={engine}
      verdict={verdictOn(latest)}
    >
      {nets.length < deals ? (
        <Button tone="gold" onClick={dealNext}>
          {t().nextDeal}
        </Button>
      ) : (
        <Button tone="gold" onClick={() => replacePage(links.daily(game))}>
          {t().seeResults}
        </Button>
      )}
    </PracticeGame>
  );
}

export default function ChallengePage({ subject }: PageProps) {
  const [, game, day] = SUBJECT.exec(subject) ?? [];
  if (!game || !day) return <DeadEnd />;
  // An old link, or one that a visitor follows, leads to the page that offers today's challenge.
  const load = () =>
    playDaily(game, day, {}).catch((error): Promise<DailyDeal> => {
      if (!["too_late", "not_signed_in"].includes(refusalOf(error))) throw error;
      replacePage(links.daily(game));
      return new Promise(() => {});
    });
  return (
    <Loaded load={load} isWholePage>
      {(first) => <Challenge game={game} day={day} first={first} />}
    </Loaded>
  );
}
