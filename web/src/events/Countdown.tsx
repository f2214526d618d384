import { useMsLeft } from "../board";
import { clockText } from "../lib/dates";
import { t } from "./texts";

/** A clock's reading, or a number of days. */
export const timeLeftText = (seconds: number) =>
  seconds >= 2 * 86_400 ? t().days(Math.floor(seconds / 86_400)) : clockText(seconds);

export function Countdown({ dueAt }: { dueAt: number }) {
  const msLeft = useMsLeft({ endsAt: dueAt, msTotal: Infinity });
  return (
    <strong class="event-clock" role="timer">
      {timeLeftText(Math.ceil(msLeft / 1000))}
    </strong>
  );
}
