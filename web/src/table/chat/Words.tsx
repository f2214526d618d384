import { phraseTexts } from "../../session";
import { Icon, Name } from "../../ui";
import type { ChatLine } from "../../wire";
import { isReaction, Reaction } from "./Reaction";
import { t } from "./texts";

/** What was typed, a phrase in the reader's language, or a reaction and whom it went to. */
export function Words({ text, phrase, to }: Partial<Pick<ChatLine, "text" | "phrase" | "to">>) {
  if (!phrase) return <bdi class="chat-words">{text}</bdi>;
  if (!isReaction(phrase)) return <span class="chat-words">{phraseTexts()[phrase]}</span>;
  if (!to) return <Reaction name={phrase} />;
  return (
    <span class="chat-aimed">
      <Reaction name={phrase} />
      <Icon name="next" />
      <span class="sr-only"> {t().to} </span>
      <Name name={to.name} />
    </span>
  );
}
