import { useMsLeft } from "../board/countdown";
import { t } from "./texts";

/** Such as 0:09, 1:05:00, or a number of days. */
export function clockText(seconds: number): string {
  if (seconds >= 2 * 86_400) return t().days(Math.floor(seconds / 86_400));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const [first, ...rest] = [...(hours ? [hours] : []), minutes, seconds % 60];
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}

export function Countdown({ dueAt }: { dueAt: number }) {
  const msLeft = useMsLeft({ endsAt: dueAt, msTotal: Infinity });
  return (
    <strong class="event-clock" role="timer">
      {clockText(Math.ceil(msLeft / 1000))}
    </strong>
  );
}
