import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatDay } from "../lib/dates";
import { useKept } from "../lib/visits";
import { useRequest } from "../net/useRequest";
import { me } from "../session";
import { Button, Failure, Loading, toastFailure } from "../ui";
import { NothingYet } from "./components";
import { t } from "./texts";

interface Lines<Line> {
  lines: Line[];
  has_more: boolean;
}

interface Props<Line> {
  fetchLines: (before?: number) => Promise<Lines<Line>>;
  timeOf: (line: Line) => number;
  drawLine: (line: Line) => ComponentChildren;
  whenEmpty: string;
}

/** Puts what has happened since above the lines that were loaded before, unless there is a gap. */
function withNewest<Line extends { cursor: number }>(newest: Lines<Line>, kept?: Lines<Line>) {
  const join = kept?.lines.findIndex(({ cursor }) => cursor === newest.lines.at(-1)?.cursor) ?? -1;
  if (!kept || join < 0) return newest;
  return { ...kept, lines: [...newest.lines, ...kept.lines.slice(join + 1)] };
}

interface DaysProps<Line> extends Props<Line> {
  shown: Lines<Line>;
  onOlder: (older: Lines<Line>, before?: number) => void;
}

function Days<Line extends { cursor: number }>(props: DaysProps<Line>) {
  const { shown, onOlder, fetchLines, timeOf, drawLine, whenEmpty } = props;
  const { lines, has_more } = shown;
  const [firstAdded, setFirstAdded] = useState<number>();
  const landing = useRef<HTMLLIElement>(null);

  // The button may be gone, so the keyboard carries on from the first new line.
  useLayoutEffect(() => landing.current?.focus(), [firstAdded]);

  async function showOlder() {
    try {
      const before = lines.at(-1)?.cursor;
      const older = await fetchLines(before);
      onOlder(older, before);
      setFirstAdded(older.lines[0]?.cursor);
    } catch (error) {
      toastFailure(error);
    }
  }

  if (!lines.length) return <NothingYet text={whenEmpty} />;
  const days = new Map<string, Line[]>();
  for (const line of lines) {
    const day = formatDay(timeOf(line));
    days.set(day, [...(days.get(day) ?? []), line]);
  }
  return (
    <>
      {[...days].map(([day, ofDay]) => (
        <section key={day} class="past-day">
          <h2 class="section-title">{day}</h2>
          <ol class="past-list paper">
            {ofDay.map((line) => (
              <li
                key={line.cursor}
                ref={line.cursor === firstAdded ? landing : undefined}
                tabIndex={-1}
              >
                {drawLine(line)}
              </li>
            ))}
          </ol>
        </section>
      ))}
      {has_more && (
        <Button tone="quiet" onClick={showOlder}>
          {t().showOlder}
        </Button>
      )}
    </>
  );
}

/** Back shows the lines that were loaded before at once, and then adds any newer ones. */
function KeptDays<Line extends { cursor: number }>(props: Props<Line> & { player: number }) {
  const [shown, update] = useKept<Lines<Line>>(`timeline/${props.player}`);
  const { failure, retry } = useRequest(async () => {
    const newest = await props.fetchLines();
    update((kept) => withNewest(newest, kept));
  });

  // After a double tap, the second answer repeats the first.
  function addOlder(older: Lines<Line>, before?: number) {
    update((now = older) =>
      now.lines.at(-1)?.cursor === before
        ? { ...older, lines: [...now.lines, ...older.lines] }
        : now,
    );
  }

  if (shown) return <Days {...props} shown={shown} onOlder={addOlder} />;
  return failure ? <Failure code={failure} onRetry={retry} /> : <Loading />;
}

/** The player's own lines, newest first and by day, a page at a time. */
export function Timeline<Line extends { cursor: number }>(props: Props<Line>) {
  if (!me.value) return <NothingYet text={props.whenEmpty} />;
  return <KeptDays key={me.value.id} player={me.value.id} {...props} />;
}
