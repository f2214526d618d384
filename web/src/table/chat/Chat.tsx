import { signal } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import { me, type Phrase, phraseTexts, useGuestName, useRoom } from "../../session";
import { Button, Dialog, Form, Icon, IconButton } from "../../ui";
import type { TableInfo } from "../../wire";
import { isInGame, isRemoved, type TableClient } from "../TableClient";
import type { ChatState } from "./ChatState";
import { Lines, Words } from "./Lines";
import { isReaction } from "./Reaction";
import { t } from "./texts";
import "./chat.css";

interface Props {
  table: TableClient;
  /** Called after a quick phrase, which is meant to be seen on the mat. */
  onClose?: () => void;
}

function Composer({ table, onClose }: Props) {
  const { draft } = table.chat;
  const phrases = Object.keys(phraseTexts()) as Phrase[];

  async function sayText(event: Event) {
    event.preventDefault();
    const text = draft.value.trim();
    if (!text) return;
    draft.value = "";
    // A refused line comes back, to be sent again.
    if (!(await table.say({ text }))) draft.value ||= text;
  }

  function sayPhrase(phrase: Phrase) {
    // With no connection the chat stays open, to show that the phrase is waiting.
    if (table.mySeat.value && table.status.value === "live") onClose?.();
    return table.say({ phrase });
  }

  const buttonFor = (phrase: Phrase) => (
    <Button key={phrase} tone="quiet" onClick={() => sayPhrase(phrase)}>
      <Words phrase={phrase} />
    </Button>
  );

  return (
    <div class="chat-composer">
      <fieldset class="chat-phrases" aria-label={t().quick}>
        {phrases.filter((phrase) => !isReaction(phrase)).map(buttonFor)}
      </fieldset>
      <fieldset class="chat-reactions" aria-label={t().reactions}>
        {phrases.filter(isReaction).map(buttonFor)}
      </fieldset>
      <form class="field-row" onSubmit={sayText}>
        <input
          class="input"
          aria-label={t().message}
          placeholder={t().placeholder}
          autocomplete="off"
          enterkeyhint="send"
          maxLength={useRoom().max_chat_length}
          value={draft.value}
          onInput={(event) => {
            draft.value = event.currentTarget.value;
          }}
        />
        <button type="submit" class="btn btn-primary btn-icon" aria-label={t().send}>
          <Icon name="send" />
        </button>
      </form>
    </div>
  );
}

function NameFirst() {
  const guest = useGuestName();
  return (
    <Form label={t().join} onSubmit={guest.ensure}>
      {guest.field}
    </Form>
  );
}

function Foot(props: Props) {
  if (isRemoved(props.table)) return <p class="chat-silenced">{t().silenced}</p>;
  return me.value ? <Composer {...props} /> : <NameFirst />;
}

function Chat(props: Props) {
  return (
    <div class="chat">
      <div class="chat-past">
        <Lines table={props.table} />
      </div>
      <Foot {...props} />
    </div>
  );
}

export function ChatDialog(props: Required<Props>) {
  return (
    <Dialog title={t().chat} onClose={props.onClose}>
      <Chat {...props} />
    </Dialog>
  );
}

/** Beside the mat, on a screen with room for both. */
export function ChatPanel({ table, onHide }: { table: TableClient; onHide: () => void }) {
  return (
    <aside class="chat-panel paper" aria-label={t().chat}>
      <div class="field-row">
        <h2>{t().chat}</h2>
        <IconButton icon="close" label={t().hide} onClick={onHide} />
      </div>
      <Chat table={table} />
    </aside>
  );
}

export function ChatButton({ chat, onClick }: { chat: ChatState; onClick: () => void }) {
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
        {latest && unread > 0 && (
          <span key={latest.id}>
            {latest.name}: <Words text={latest.text} phrase={latest.phrase} />
          </span>
        )}
      </p>
    </>
  );
}

/** Wide enough for the chat beside a whole mat. */
const WIDE = matchMedia("(min-width: 1240px) and (min-height: 600px)");
const isWideScreen = signal(WIDE.matches);
WIDE.addEventListener("change", ({ matches }) => {
  isWideScreen.value = matches;
});

function hasCompany(table: TableClient, info: TableInfo): boolean {
  const isOtherPerson = info.seats.some(
    (seat) => !seat.bot && !seat.is_program && seat.player !== me.value?.id,
  );
  return isOtherPerson || table.chat.lines.value.length > 0;
}

/**
 * Whether the chat stands beside the mat. It opens by itself once there is somebody to talk to.
 * That moves the cards, so it waits until the viewer is in no game, and never closes by itself.
 */
export function useChatPanel(table: TableClient, info: TableInfo) {
  const [choice, setOpen] = useState<boolean | null>(null);
  const isCalledFor = useRef<boolean | null>(null);
  const canMove = isCalledFor.current === null || !isInGame(table);
  if (canMove) isCalledFor.current ||= hasCompany(table, info);
  const fits = isWideScreen.value;
  return { fits, isOpen: fits && (choice ?? isCalledFor.current === true), setOpen };
}
