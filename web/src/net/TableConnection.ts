import { batch, signal } from "@preact/signals";
import type {
  Chat,
  ClientMessage,
  Hint,
  Refused,
  ServerMessage,
  TableInfo,
  Update,
  View,
} from "../wire";
import { noteRefusal, RefusedError } from "./api";
import type { Socket, SocketListener } from "./ReconnectingSocket";
import type { RefusalCode } from "./refusals";

type SentCommand = Extract<ClientMessage, { id: number }>;
type WithoutId<Each> = Each extends unknown ? Omit<Each, "id"> : never;

export type Command = WithoutId<SentCommand>;
export type Status = "connecting" | "live" | "reconnecting" | "paused" | "closed";

/** `endsAt` is a `performance.now()` time. */
export interface Clock {
  endsAt: number;
  msTotal: number;
}

export interface TableListener {
  onOpen(wasCutOff: boolean): void;
  /** Its view has the whole log. */
  onUpdate(update: Update, info: TableInfo): void;
  onChat(chat: Chat, wasCutOff: boolean): void;
  onRefusal(code: RefusalCode, of?: Command["type"]): void;
}

interface Outcome {
  refusal?: RefusalCode;
  hint?: Hint;
}

interface Unanswered {
  command: SentCommand;
  outcome: Promise<Outcome>;
  settle: (outcome: Outcome) => void;
  isResent: boolean;
  isOutdated?: () => boolean;
  /** It is sent again only once the table has been seen as it is now. */
  isHeld?: boolean;
}

function withWholeLog(view: View, logStart: number, last: View | null): View {
  return { ...view, log: [...(last?.log.slice(0, logStart) ?? []), ...view.log] } as View;
}

/** One table as this browser may see it, kept true across lost connections. */
export class TableConnection {
  readonly info = signal<TableInfo | null>(null);
  readonly view = signal<View | null>(null);
  readonly clock = signal<Clock | null>(null);
  readonly turn = signal(0);
  readonly status = signal<Status>("connecting");
  readonly closedBecause = signal<RefusalCode | null>(null);

  /** The `performance.now()` time at which a deal was last seen to begin. */
  dealtAt = -Infinity;

  /** The id of the last command sent. */
  protected lastId = 0;

  private readonly socket: Socket<ClientMessage>;
  private readonly unanswered = new Map<number, Unanswered>();
  private seq = -1;
  private wasCutOff = false;

  constructor(
    openSocket: (listener: SocketListener<ServerMessage>) => Socket<ClientMessage>,
    private readonly listener: TableListener,
  ) {
    this.socket = openSocket({
      onOpen: () => {
        listener.onOpen(this.wasCutOff);
        this.resend();
      },
      onMessage: (message) => batch(() => this.receive(message)),
      onLost: () => {
        this.wasCutOff = true;
        this.status.value = "reconnecting";
      },
    });
  }

  /** Whether `info` shows the outcome of every command sent. */
  protected get isInStep(): boolean {
    return this.status.peek() === "live" && this.unanswered.size === 0;
  }

  /** For a message that gets no answer, and so is never sent again. */
  notify(message: Exclude<ClientMessage, SentCommand>): void {
    this.socket.send(message);
  }

  /**
   * True once acknowledged. A refusal goes to the listener, and gives false.
   * One that `isOutdated` by the time that a lost connection is back is refused as `too_late`.
   */
  async send(body: Command, isOutdated?: () => boolean): Promise<boolean> {
    return !(await this.ask(body, isOutdated)).refusal;
  }

  /** The coach's hint for `turn`. A refusal throws `RefusedError`, and skips the listener. */
  async advise(turn: number): Promise<Hint> {
    const { hint, refusal = "unavailable" } = await this.ask({ type: "advise", turn });
    if (!hint) throw new RefusedError(refusal);
    return hint;
  }

  play(move: string): Promise<boolean> {
    return this.send({ type: "move", turn: this.turn.peek(), move });
  }

  /** A socket keeps the identity that it opened with, so a new one is needed after a change. */
  reopen(): void {
    if (this.status.peek() !== "closed") this.socket.reopen();
  }

  close(): void {
    this.socket.close();
    this.status.value = "closed";
    for (const id of this.unanswered.keys()) this.settle(id, { refusal: "unreachable" });
  }

  private ask(body: Command, isOutdated?: () => boolean): Promise<Outcome> {
    if (this.status.peek() === "closed") return Promise.resolve({ refusal: "unreachable" });
    const last = this.unanswered.get(this.lastId);
    const isSecondTap =
      JSON.stringify(last?.command) === JSON.stringify({ ...body, id: this.lastId });
    if (last && isSecondTap) return last.outcome;
    const command = { ...body, id: ++this.lastId };
    let settle!: Unanswered["settle"];
    const outcome = new Promise<Outcome>((resolve) => {
      settle = resolve;
    });
    this.unanswered.set(command.id, { command, outcome, settle, isResent: false, isOutdated });
    this.socket.send(command);
    return outcome;
  }

  private resend(): void {
    for (const entry of this.unanswered.values()) {
      entry.isResent = true;
      entry.isHeld = !!entry.isOutdated;
      if (!entry.isHeld) this.socket.send(entry.command);
    }
  }

  private releaseHeld(): void {
    for (const [id, entry] of this.unanswered) {
      if (!entry.isHeld) continue;
      entry.isHeld = false;
      if (entry.isOutdated?.()) {
        this.listener.onRefusal("too_late", entry.command.type);
        this.settle(id, { refusal: "too_late" });
      } else {
        this.socket.send(entry.command);
      }
    }
  }

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "update":
        this.update(message);
        break;
      case "chat":
        this.listener.onChat(message, this.wasCutOff);
        break;
      case "advice":
        this.settle(message.id, { hint: message.hint });
        break;
      case "refused":
        this.refuse(message);
        break;
      case "pong":
        if (message.seq !== this.seq) this.socket.send({ type: "sync" });
        break;
      case "paused":
        this.status.value = "paused";
        this.clock.value = null;
        break;
      case "closed":
        noteRefusal(message.code);
        this.closedBecause.value = message.code;
        this.close();
    }
  }

  private update(update: Update): void {
    const { seq, table, turn, clock, ack, promise } = update;
    if (ack !== undefined) this.settle(ack, {});
    // A missed update may have moved a player or opened a card. Only a whole one makes up for it.
    const isWhole = table && (promise || !table.deal);
    const isNewDeal = table && table.deal?.id !== this.info.peek()?.deal?.id;
    if (!isWhole && (isNewDeal || (seq !== this.seq && seq !== this.seq + 1))) {
      this.socket.send({ type: "sync" });
      return;
    }
    const view = update.view && withWholeLog(update.view, update.log_start, this.view.peek());
    if (isNewDeal && this.status.peek() === "live") this.dealtAt = performance.now();
    this.seq = seq;
    if (table) this.info.value = table;
    this.view.value = view;
    this.turn.value = turn;
    this.clock.value = clock && {
      endsAt: performance.now() + clock.ms_left,
      msTotal: clock.ms_total,
    };
    this.status.value = "live";
    const info = this.info.value;
    if (info) this.listener.onUpdate({ ...update, view }, info);
    this.releaseHeld();
  }

  private refuse({ id, code }: Refused): void {
    noteRefusal(code);
    const entry = id === null ? undefined : this.unanswered.get(id);
    // The first copy of a resent move may well have been played, so "too late" would mislead.
    const isEcho = code === "too_late" && entry?.isResent;
    if (!isEcho && entry?.command.type !== "advise")
      this.listener.onRefusal(code, entry?.command.type);
    if (id !== null) this.settle(id, { refusal: code });
  }

  private settle(id: number, outcome: Outcome): void {
    this.unanswered.get(id)?.settle(outcome);
    this.unanswered.delete(id);
  }
}
