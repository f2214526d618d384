import { preference } from "../lib/preferences";
import type { TableConnection } from "../net/TableConnection";
import type { SeatInfo, TableInfo } from "../wire";

/** What this browser asks for at its next table. A seat remembers its own choice. */
const wantsClock = preference("solo-clock", false);

function isAloneWithBots({ seats, match }: TableInfo, mine: SeatInfo | null): boolean {
  if (!mine || match || mine.presence === "leaving") return false;
  return seats.length > 1 && seats.every((seat) => seat === mine || seat.bot);
}

/** Has the table wait for a player who is alone with bots, and pause while the page is hidden. */
export class SoloPace {
  private hasAsked = false;
  /** What this connection last told the table. */
  private isHidden = false;
  private isMine = false;

  constructor(private readonly table: Pick<TableConnection, "send" | "notify">) {}

  noteNewConnection(): void {
    this.isHidden = false;
  }

  follow(info: TableInfo, mine: SeatInfo | null): void {
    const mustAsk = !info.solo && isAloneWithBots(info, mine);
    if (mustAsk && !this.hasAsked) this.setClock(wantsClock.peek());
    this.hasAsked = mustAsk;
    this.isMine = !!mine && !!info.solo;
    this.tellVisibility();
  }

  setClock(clock: boolean): void {
    wantsClock.value = clock;
    this.table.send({ type: "own_pace", on: true, clock });
  }

  tellVisibility(): void {
    const isHidden = this.isMine && !!document.hidden;
    if (isHidden !== this.isHidden) this.table.notify({ type: "visibility", is_hidden: isHidden });
    this.isHidden = isHidden;
  }
}
