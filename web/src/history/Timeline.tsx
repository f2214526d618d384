import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatDay } from "../lib/dates";
import { me } from "../session/session";
import { Button } from "../ui/Button";
import { Loaded } from "../ui/Loaded";
import { toastFailure } from "../ui/toast";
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

function Days<Line extends { cursor: number }>(props: Props<Line> & { newest: Lines<Line> }) {
  const { newest, fetchLines, timeOf, drawLine, whenEmpty } = props;
  const [{ lines, has_more }, setShown] = useState(newest);
  const [firstAdded, setFirstAdded] = useState<number>();
  const landing = useRef<HTMLLIElement>(null);

  // The button may be gone, so the keyboard carries on from the first new line.
  useLayoutEffect(() => landing.current?.focus(), [firstAdded]);

  async function showOlder() {
    try {
      const older = await fetchLines(lines.at(-1)?.cursor);
      // After a double tap, the second answer repeats the first.
      setShown((now) =>
        now.lines === lines ? { ...older, lines: [...lines, ...older.lines] } : now,
      );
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

/** The player's own lines, newest first and by day, a page at a time. */
export function Timeline<Line extends { cursor: number }>(props: Props<Line>) {
  if (!me.value) return <NothingYet text={props.whenEmpty} />;
  return (
    <Loaded key={me.value.id} load={props.fetchLines}>
      {(newest) => <Days {...props} newest={newest} />}
    </Loaded>
  );
}
