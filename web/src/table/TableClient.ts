import { computed } from "@preact/signals";
import { randomHex } from "../lib/crypto";
import { preference } from "../lib/preferences";
import { type RefusalCode, refusalText } from "../net/refusals";
import { type Clock, type Command, TableConnection } from "../net/TableConnection";
import { openTableSocket } from "../net/topics";
import { me, refreshMe, takeSeatWish } from "../session";
import { toast } from "../ui";
import type { SeatInfo, Settings, TableInfo } from "../wire";
import { ChatState, type Words } from "./chat/ChatState";
import { t as chat } from "./chat/texts";
import { DealChecker } from "./fairness/checker";
import { t } from "./texts";

/** What this browser asks for at its next table. A seat remembers its own choice. */
const wantsClock = preference("solo-clock", false);

/** Switches the clock of a table where the player is alone with bots. */
class SoloPace {
  private isSolo = false;

  constructor(private readonly table: Pick<TableConnection, "send">) {}

  follow({ solo }: TableInfo, mine: SeatInfo | null): void {
    const wasSolo = this.isSolo;
    this.isSolo = !!solo && solo.player === mine?.player;
    if (this.isSolo && !wasSolo && wantsClock.peek() && !solo?.has_clock) this.setClock(true);
  }

  setClock(clock: boolean): void {
    wantsClock.value = clock;
    this.table.send({ type: "own_pace", clock });
  }
}

function describeRefusal(code: RefusalCode, of?: Command["type"]): string {
  if (of === "report" && code === "not_found") return chat().tooOld;
  if (of === "show_cards" && code === "too_late") return t().tooLateToShow;
  return of === "rebuy" && code === "too_late" ? t().rebuyOutdated : refusalText(code);
}

const termsOf = ({ game, stake, rules, turn_seconds }: Settings) =>
  JSON.stringify([game, stake, rules, turn_seconds]);

/** A table's connection, with the viewer's seat, the chat and the check of its deals. */
export class TableClient extends TableConnection {
  readonly mySeat = computed(
    () => this.info.value?.seats.find((seat) => seat.player === me.value?.id) ?? null,
  );
  /** The viewer's place in the queue. */
  readonly myEntry = computed(
    () => this.info.value?.queue?.find((entry) => entry.player === me.value?.id) ?? null,
  );
  readonly chat = new ChatState();
  readonly deals: DealChecker;
  readonly pace: SoloPace = new SoloPace(this);

  /** What this connection last told the table. */
  private toldHidden: boolean | null = null;
  private hasAskedForPlace = false;
  /** The terms on which a newcomer has asked to sit down, before they had a socket. */
  private wishedTerms = takeSeatWish();

  constructor(code: string) {
    const path = `api/tables/${encodeURIComponent(code)}/socket`;
    super((listener) => openTableSocket(path, listener), {
      onOpen: (wasCutOff) => {
        this.deals.noteNewConnection();
        this.toldHidden = null;
        if (this.hasAskedForPlace) this.tellVisibility();
        // The server closes the sockets of a session that has ended.
        if (wasCutOff) refreshMe();
      },
      onUpdate: (update, info) => {
        this.sitAsWished(info);
        this.pace.follow(info, this.mySeat.value);
        this.tellVisibility();
        this.deals.follow(update, info, this.mySeat.value);
      },
      onChat: (chat, wasCutOff) => this.chat.receive(chat, wasCutOff),
      onRefusal: (refusal, of) => {
        // The player did not ask for it, and could not tell what was refused.
        if (of !== "adjusting") toast(describeRefusal(refusal, of));
      },
    });
    this.deals = new DealChecker(code, {
      send: (message) => this.notify(message),
      lastId: () => this.lastId,
    });
    document.addEventListener("visibilitychange", this.onVisibilityChange);
  }

  override send(command: Command): Promise<boolean> {
    if (command.type === "ready" && this.isInStep) this.deals.prepare(true);
    if (command.type === "sit" || command.type === "queue") {
      // The first deal can then be hurried from the moment of sitting down.
      this.hasAskedForPlace = true;
      this.tellVisibility();
    }
    const read = this.premiseOf(command);
    const before = read?.();
    return super.send(command, read && (() => read() !== before));
  }

  /** The line shows as on its way until the table has it. */
  say(words: Words): Promise<boolean> {
    const key = randomHex();
    const id = `${me.peek()?.id}-${key}`;
    return this.chat.showUntil({ id, ...words }, this.send({ type: "say", key, ...words }));
  }

  override close(): void {
    document.removeEventListener("visibilitychange", this.onVisibilityChange);
    super.close();
  }

  /** Reads what must be unchanged for the command to be sent again after a lost connection. */
  private premiseOf(command: Command): (() => unknown) | undefined {
    // Once a game has changed the stack, the same command could buy chips a second time.
    if (command.type === "rebuy") return () => this.myTotal();
    if (command.type !== "say" || typeof command.to !== "number") return undefined;
    // A reaction names a position, which somebody else may have taken.
    return () => this.info.peek()?.seats.find(({ position }) => position === command.to)?.name;
  }

  private sitAsWished({ settings }: TableInfo): void {
    const seen = this.wishedTerms;
    this.wishedTerms = null;
    if (!seen) return;
    if (termsOf(seen) === termsOf(settings)) this.send({ type: "queue", stake: seen.stake });
    else toast(refusalText("terms_changed"));
  }

  private myTotal(): string {
    return JSON.stringify(this.info.peek()?.totals.find(({ player }) => player === me.peek()?.id));
  }

  /** No clock runs out at a table whose players are all out of sight, or silent. */
  private tellVisibility(): void {
    const is_hidden = !!document.hidden;
    // A seat may come while the phone has frozen the page.
    const hasPlace = this.mySeat.peek() || this.myEntry.peek() || this.hasAskedForPlace;
    if (!hasPlace || is_hidden === this.toldHidden) return;
    this.toldHidden = is_hidden;
    this.notify({ type: "visibility", is_hidden, pings: true });
  }

  private readonly onVisibilityChange = (): void => {
    this.tellVisibility();
    this.deals.prepare();
  };
}

export interface TableProps {
  table: TableClient;
  info: TableInfo;
}

export interface TableDialogProps extends TableProps {
  onClose: () => void;
}

// Where the viewer stands at a table.

export function isInGame(table: TableClient): boolean {
  const view = table.view.value;
  return view?.result === null && view.seat !== null;
}

/** The host has sent the viewer away, who may then only finish their game and watch. */
export function isRemoved(table: TableClient): boolean {
  return me.value !== null && !!table.info.value?.removed.includes(me.value.id);
}

/** Whoever opened the table keeps its controls, even while somebody stands in as its host. */
export function canHost(table: TableClient): boolean {
  const info = table.info.value;
  const place = table.mySeat.value ?? table.myEntry.value;
  if (!info || !place || info.match || isRemoved(table)) return false;
  return place.player === info.host || place.player === info.opener;
}

/** The clock as the viewer sees it. Somebody who is given no clock sees nobody's during a game. */
export function turnClock(table: TableClient): Clock | null {
  const isUnhurried = isInGame(table) && table.info.value?.unhurried === me.value?.id;
  return isUnhurried ? null : table.clock.value;
}

/** A bot's seat is free to a person. */
export const hasRoom = ({ seats, settings }: TableInfo) =>
  seats.filter((seat) => !seat.bot).length < settings.seats;

export const nextSettings = ({ coming, settings }: TableInfo) => coming?.settings ?? settings;

/** A running game keeps the settings that it was dealt with, whatever the host has changed. */
export function settingsInForce(table: TableClient, info: TableInfo): Settings {
  return (table.view.value?.result === null && info.deal?.settings) || info.settings;
}
