import { useState } from "preact/hooks";
import { CHIPS, formatAmount, usePoints } from "../game-kit";
import { links, type PageProps, replacePage } from "../lib/router";
import { readStored, writeStored } from "../lib/storage";
import { refusalOf } from "../net/api";
import { nameOf, useGameTitle } from "../session";
import { Button, DeadEnd, Loaded } from "../ui";
import type { Retry, RetryPosition, Step } from "../wire";
import { fetchRetryHint, playRetry } from "./api";
import { Comparison } from "./Comparison";
import { PracticeGame } from "./stage/PracticeGame";
import { type Engine, movesIn } from "./stage/useSteps";
import { t } from "./texts";

const SUBJECT = /^([0-9A-Z]+)-(\d+)-(\d+)-(\d+)$/;
/** The server keeps nothing of a retry. This holds the latest one's address, then its moves. */
const STORAGE_KEY = "retry";

function recall(subject: string): string[] {
  const [kept, ...moves] = (readStored(STORAGE_KEY) ?? "").split("\n");
  return kept === subject ? moves : [];
}

interface Props {
  subject: string;
  id: string;
  position: RetryPosition;
  start: Retry;
  ask: (moves: string[]) => Promise<Retry>;
}

function RetryGame({ subject, id, position, start, ask }: Props) {
  const { seat, step } = position;
  const [end, setEnd] = useState(start.steps.at(-1) as Step);
  usePoints(start.is_for_points);
  const net = end.view.result?.net[seat] ?? 0;
  const gain = net - start.real_net;
  const realGame = links.replay(id, step);

  const engine: Engine = {
    async play(made, added) {
      const { steps } = await ask([...made, ...added]);
      setEnd(steps.at(-1) as Step);
      return steps;
    },
    advise: (moves) => fetchRetryHint(id, { ...position, moves }),
  };

  return (
    <PracticeGame
      id={subject}
      title={t().retryTitle(useGameTitle(end.view.game))}
      subtitle={`${step ? t().fromStep(step) : t().fromDeal} · ${t().forNoChips}`}
      back={realGame}
      players={start.players.map((player) => ({ ...player, name: nameOf(player) }))}
      start={start.steps}
      engine={engine}
      note={start.has_fresh_cards ? t().freshCards : undefined}
      verdict={
        <Comparison
          scores={[
            [t().thisTime, net],
            [t().realGame, start.real_net],
          ]}
          verdict={t().againstReal(Math.sign(gain), formatAmount(Math.abs(gain), CHIPS))}
        />
      }
    >
      <Button tone="quiet" onClick={() => replacePage(realGame)}>
        {t().realGame}
      </Button>
      <Button tone="gold" onClick={() => replacePage(links.retry(id, seat, step))}>
        {t().onceMore}
      </Button>
    </PracticeGame>
  );
}

export default function RetryPage({ subject }: PageProps) {
  const [, id, ...numbers] = SUBJECT.exec(subject) ?? [];
  if (!id) return <DeadEnd />;
  const [seat = 0, step = 0, seed = 0] = numbers.map(Number);
  const position = { seat, step, seed };

  const ask = async (moves: string[]) => {
    const answer = await playRetry(id, { ...position, moves });
    writeStored(STORAGE_KEY, [subject, ...movesIn(answer.steps)].join("\n"));
    return answer;
  };
  // Somebody who has since signed in or out knows other cards, which those moves may not fit.
  const resume = () =>
    ask(recall(subject)).catch((error) => {
      if (refusalOf(error) === "illegal_move") return ask([]);
      throw error;
    });

  return (
    <Loaded load={resume} isWholePage>
      {(start) => <RetryGame {...{ subject, id, position, start, ask }} />}
    </Loaded>
  );
}
