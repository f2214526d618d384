import { batch, computed, signal } from "@preact/signals";
import { me } from "../session/session";
import { ChatState } from "../table/chat/ChatState";
import { DealChecker } from "../table/fairness/checker";
import { toast } from "../ui/toast";
import type { ClientMessage, Hint, Refused, ServerMessage, TableInfo, Update, View } from "../wire";
import { RefusedError } from "./api";
import { ReconnectingSocket } from "./ReconnectingSocket";
import { type RefusalCode, refusalText } from "./refusals";

type SentCommand = Extract<ClientMessage, { id: number }>;
type WithoutId<Each> = Each extends unknown ? Omit<Each, "id"> : never;

export type Command = WithoutId<SentCommand>;
export type Status = "connecting" | "live" | "reconnecting" | "paused" | "closed";

/** `endsAt` is a `performance.now()` time. */
export interface Clock {
  endsAt: number;
  msTotal: number;
}

interface Outcome {
  refusal?: RefusalCode;
  hint?: Hint;
}

interface Unanswered {
  command: SentCommand;
  settle: (outcome: Outcome) => void;
  isResent: boolean;
}

function withWholeLog(view: View, logStart: number, last: View | null): View {
  return { ...view, log: [...(last?.log.slice(0, logStart) ?? []), ...view.log] } as View;
}

/** One table as this browser may see it, kept true across lost connections. */
export class TableClient {
  readonly info = signal<TableInfo | null>(null);
  readonly view = signal<View | null>(null);
  readonly clock = signal<Clock | null>(null);
  readonly turn = signal(0);
  readonly status = signal<Status>("connecting");
  readonly closedBecause = signal<RefusalCode | null>(null);
  readonly mySeat = computed(
    () => this.info.value?.seats.find((seat) => seat.player === me.value?.id) ?? null,
  );
  /** The id of the last game that was seen to end. */
  readonly lastGame = signal<string | null>(null);
  readonly chat = new ChatState();
  readonly deals = new DealChecker((seed) => this.socket.send(seed));

  private readonly socket: ReconnectingSocket;
  private readonly unanswered = new Map<number, Unanswered>();
  private lastId = 0;
  private seq = -1;
  private wasCutOff = false;

  constructor(readonly code: string) {
    this.socket = new ReconnectingSocket(`api/tables/${encodeURIComponent(code)}/socket`, {
      onOpen: () => {
        this.deals.noteNewConnection();
        this.resend();
      },
      onMessage: (message) => batch(() => this.receive(message)),
      onLost: () => {
        this.wasCutOff = true;
        this.status.value = "reconnecting";
      },
    });
  }

  /** True once acknowledged. A refusal shows a toast and gives false. */
  async send(body: Command): Promise<boolean> {
    return !(await this.ask(body)).refusal;
  }

  /** The coach's hint for `turn`. A refusal throws `RefusedError`, and shows no toast. */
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

  private ask(body: Command): Promise<Outcome> {
    if (this.status.peek() === "closed") return Promise.resolve({ refusal: "unreachable" });
    const command = { ...body, id: ++this.lastId };
    return new Promise((settle) => {
      this.unanswered.set(command.id, { command, settle, isResent: false });
      this.socket.send(command);
    });
  }

  private resend(): void {
    for (const entry of this.unanswered.values()) {
      entry.isResent = true;
      this.socket.send(entry.command);
    }
  }

  private receive(message: ServerMessage): void {
    switch (message.type) {
      case "update":
        this.update(message);
        break;
      case "chat":
        this.chat.receive(message, this.wasCutOff);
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
        this.closedBecause.value = message.code;
        this.close();
    }
  }

  private update(update: Update): void {
    const { seq, table, turn, clock, ack, promise } = update;
    if (ack !== undefined) this.settle(ack, {});
    // A missed update may have moved a player or opened a card. Only a whole one makes up for it.
    const isWhole = table && (promise || !table.deal);
    const hasMissedDeal = table && table.deal?.id !== this.info.peek()?.deal?.id;
    if (!isWhole && (hasMissedDeal || (seq !== this.seq && seq !== this.seq + 1))) {
      this.socket.send({ type: "sync" });
      return;
    }
    const view = update.view && withWholeLog(update.view, update.log_start, this.view.peek());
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
    if (view?.result && info?.deal) this.lastGame.value = info.deal.id;
    if (info) this.deals.follow({ ...update, view }, info, this.mySeat.value !== null, this.lastId);
  }

  private refuse({ id, code }: Refused): void {
    const entry = id === null ? undefined : this.unanswered.get(id);
    // The first copy of a resent move may well have been played, so "too late" would mislead.
    const isEcho = code === "too_late" && entry?.isResent;
    if (!isEcho && entry?.command.type !== "advise") toast(refusalText(code));
    if (id !== null) this.settle(id, { refusal: code });
  }

  private settle(id: number, outcome: Outcome): void {
    this.unanswered.get(id)?.settle(outcome);
    this.unanswered.delete(id);
  }
}
