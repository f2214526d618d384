import { computed } from "@preact/signals";
import { ReconnectingSocket } from "../net/ReconnectingSocket";
import { refusalText } from "../net/refusals";
import { TableConnection } from "../net/TableConnection";
import { me } from "../session/session";
import { toast } from "../ui/toast";
import type { TableInfo } from "../wire";
import { ChatState } from "./chat/ChatState";
import { DealChecker } from "./fairness/checker";

/** A table's connection, with the viewer's seat, the chat and the check of its deals. */
export class TableClient extends TableConnection {
  readonly mySeat = computed(
    () => this.info.value?.seats.find((seat) => seat.player === me.value?.id) ?? null,
  );
  readonly chat = new ChatState();
  readonly deals = new DealChecker((seed) => this.notify(seed));

  constructor(code: string) {
    const path = `api/tables/${encodeURIComponent(code)}/socket`;
    super((listener) => new ReconnectingSocket(path, listener), {
      onOpen: () => this.deals.noteNewConnection(),
      onUpdate: (update, info, lastId) =>
        this.deals.follow(update, info, this.mySeat.value !== null, lastId),
      onChat: (chat, wasCutOff) => this.chat.receive(chat, wasCutOff),
      onRefusal: (refusal) => toast(refusalText(refusal)),
    });
  }
}

export interface TableDialogProps {
  table: TableClient;
  info: TableInfo;
  onClose: () => void;
}
