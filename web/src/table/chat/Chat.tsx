import { me, type Phrase, phraseTexts, useGuestName, useRoom } from "../../session";
import { Button, Form, Icon, IconButton } from "../../ui";
import { isRemoved, type TableClient } from "../TableClient";
import { Lines } from "./Lines";
import { isReaction } from "./Reaction";
import { t } from "./texts";
import { Words } from "./Words";
import "./chat.css";

interface Props {
  table: TableClient;
  /** Called after a quick phrase, which is meant to be seen on the mat. */
  onPhrase?: () => void;
}

export interface ChatProps {
  table: TableClient;
  onClose: () => void;
}

function Composer({ table, onPhrase }: Props) {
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
    if (table.mySeat.value && table.status.value === "live") onPhrase?.();
    return table.say({ phrase });
  }

  const buttonFor = (phrase: Phrase) => (
    <Button key={phrase} tone="quiet" onClick={() => sayPhrase(phrase)}>
      <Words phrase={phrase} />
    </Button>
  );

  return (
    <div class="chat-composer">
      <div class="chat-quick">
        <fieldset class="chat-phrases" aria-label={t().quick}>
          {phrases.filter((phrase) => !isReaction(phrase)).map(buttonFor)}
        </fieldset>
        <fieldset class="chat-reactions" aria-label={t().reactions}>
          {phrases.filter(isReaction).map(buttonFor)}
        </fieldset>
      </div>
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
        {/* The field keeps the focus, so that the keyboard stays up and the page stays still. */}
        <button
          type="submit"
          class="btn btn-primary btn-icon"
          aria-label={t().send}
          onMouseDown={(event) => event.preventDefault()}
        >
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

export function Chat(props: Props) {
  return (
    <div class="chat">
      <div class="chat-past">
        <Lines table={props.table} />
      </div>
      <Foot {...props} />
    </div>
  );
}

/** Beside the mat, on a screen with room for both. */
export function ChatPanel({ table, onClose }: ChatProps) {
  return (
    <aside class="chat-panel paper" aria-label={t().chat}>
      <div class="field-row">
        <h2>{t().chat}</h2>
        <IconButton icon="close" label={t().hide} onClick={onClose} />
      </div>
      <Chat table={table} />
    </aside>
  );
}
