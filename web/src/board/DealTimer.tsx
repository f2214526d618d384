import { listAwaited, namesOf } from "../game-kit";
import type { Clock } from "../net/TableConnection";
import type { SeatInfo } from "../wire";
import { Timer } from "./Interval";
import { t } from "./texts";

interface Props {
  clock: Clock;
  seats: readonly SeatInfo[];
  /** The viewer's own. */
  seat: SeatInfo | null;
}

const isExpected = ({ bot, presence, is_online }: SeatInfo) =>
  !bot && presence === "here" && is_online;

function wordsFor({ seats, seat }: Props): (seconds: number) => string {
  const late = seats.filter((each) => isExpected(each) && !each.is_ready);
  // Until somebody is ready, nobody keeps anybody waiting.
  if (late.length === 0 || !seats.some((each) => !each.bot && each.is_ready)) return t().dealsIn;
  if (seat && late.includes(seat)) return late.length === 1 ? t().waitsForYou : t().dealsIn;
  const numbers = late.map((each) => seats.indexOf(each));
  return (seconds) => t().waitsFor(listAwaited(namesOf(seats), numbers), seconds);
}

/** The time to the next deal, and who has yet to ask for it. */
export const DealTimer = (props: Props) => <Timer clock={props.clock} words={wordsFor(props)} />;
