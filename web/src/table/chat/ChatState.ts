import { computed, signal } from "@preact/signals";
import { isSilenced } from "../../lib/muting";
import { me } from "../../session";
import type { Chat, ChatLine } from "../../wire";

const KEPT_LINES = 100;
const BUBBLE_MS = 5000;

export type Words = Partial<Pick<ChatLine, "text" | "phrase">> & { to?: number };
type OwnLine = Words & { id: string };

/** The seat whose tray of reactions is open, and the way to its dialog, if it has one. */
export interface Aim {
  position: number;
  name: string;
  onMore?: () => void;
}

export const isMine = (line: ChatLine) => line.player === me.value?.id;

const isHeard = (line: ChatLine) => isMine(line) || !isSilenced(line.player);

/** What has been said at a table. */
export class ChatState {
  private readonly all = signal<ChatLine[]>([]);
  private readonly unseen = signal<ChatLine[]>([]);
  private readonly fresh = signal<ChatLine[]>([]);
  private readonly sending = signal<OwnLine[]>([]);

  readonly lines = computed(() => this.all.value.filter(isHeard));
  /** The viewer's own lines that the table does not have yet. */
  readonly unsent = computed(() =>
    this.sending.value.filter(({ id }) => !this.all.value.some((line) => line.id === id)),
  );
  readonly unread = computed(() => this.unseen.value.filter(isHeard).length);
  /** The people who have spoken here, but are muted. */
  readonly silenced = computed(() => [
    ...new Set(this.all.value.filter((line) => !isHeard(line)).map(({ player }) => player)),
  ]);
  /** What the viewer is typing. It outlasts the closing of the chat. */
  readonly draft = signal("");
  readonly aim = signal<Aim | null>(null);
  /** The lines of the last few seconds. */
  readonly bubbles = computed(() => this.fresh.value.filter(isHeard));

  /** History counts as unread only if it was missed, not if it was said before this visit. */
  receive({ lines, is_history }: Chat, wasCutOff: boolean): void {
    const known = new Set(this.all.value.map(({ id }) => id));
    const added = lines.filter(({ id }) => !known.has(id));
    this.all.value = [...this.all.value, ...added].slice(-KEPT_LINES);
    if (!is_history || wasCutOff) {
      // A reaction to a seat has been seen on the mat.
      const others = added.filter((line) => !isMine(line) && !line.to);
      this.unseen.value = [...this.unseen.value, ...others].slice(-KEPT_LINES);
    }
    if (is_history) return;
    this.fresh.value = [...this.fresh.value, ...added];
    setTimeout(() => {
      this.fresh.value = this.fresh.value.filter((line) => !added.includes(line));
    }, BUBBLE_MS);
  }

  async showUntil(line: OwnLine, sent: Promise<boolean>): Promise<boolean> {
    this.sending.value = [...this.sending.value, line];
    const isSent = await sent;
    this.sending.value = this.sending.value.filter((each) => each !== line);
    return isSent;
  }

  markRead(): void {
    this.unseen.value = [];
  }
}
