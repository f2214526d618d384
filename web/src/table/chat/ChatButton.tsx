import { phraseTexts } from "../../session";
import { IconButton } from "../../ui";
import type { ChatLine } from "../../wire";
import type { ChatState } from "./ChatState";
import { t } from "./texts";
import "./chat-button.css";

function describe({ name, text, phrase, to }: ChatLine): string {
  const words = phrase ? phraseTexts()[phrase] : text;
  return `${name}: ${words}${to ? ` ${t().to} ${to.name}` : ""}`;
}

export function ChatButton({ chat, onClick }: { chat: ChatState; onClick: () => unknown }) {
  const unread = chat.unread.value;
  const latest = chat.bubbles.value.at(-1);
  return (
    <>
      <IconButton
        icon="chat"
        class="chat-button"
        label={unread ? t().unread(unread) : t().chat}
        onClick={onClick}
      >
        {unread > 0 && <span class="chat-badge">{unread > 9 ? "9+" : unread}</span>}
      </IconButton>
      <p class="sr-only" aria-live="polite">
        {latest && (unread > 0 || latest.to) && <span key={latest.id}>{describe(latest)}</span>}
      </p>
    </>
  );
}
