import { lazyPart } from "../../net/parts";
import type { ChatState } from "./ChatState";

/** Of the chat, only its state and its button are in the first load. */
export const chatParts = lazyPart("chat", () => import("./parts"));

/** What a player has just said or thrown, if anything. */
export function speechOf(chat: ChatState, player: number | null) {
  const line = chat.bubbles.value.findLast((each) => each.player === player);
  const parts = chatParts.module.value;
  return line && parts && <parts.Words key={line.id} {...line} />;
}
