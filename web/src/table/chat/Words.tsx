import { phraseTexts } from "../../session/phrases";
import type { ChatLine, TableInfo } from "../../wire";
import type { ChatState } from "./ChatState";
import { isReaction, Reaction } from "./Reaction";

/** What was typed, or a phrase in the reader's language. */
export function Words({ text, phrase }: Partial<Pick<ChatLine, "text" | "phrase">>) {
  if (!phrase) return <bdi class="chat-words">{text}</bdi>;
  const words = phraseTexts()[phrase];
  if (isReaction(phrase)) return <Reaction name={phrase} label={words} />;
  return <span class="chat-words">{words}</span>;
}

/** What the person at a position has just said, if anything. */
export function speechAt(chat: ChatState, info: TableInfo, position: number) {
  const speaker = info.seats.find((seat) => seat.position === position && !seat.bot);
  const line = chat.bubbles.value.findLast(({ player }) => player === speaker?.player);
  return line && <Words key={line.id} text={line.text} phrase={line.phrase} />;
}
