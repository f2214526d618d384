import { useId, useRef, useState } from "preact/hooks";
import { useRoom } from "../session";
import { copyFrom } from "../sharing";
import {
  Avatar,
  Button,
  Confirm,
  common,
  Dialog,
  Form,
  IconButton,
  Loaded,
  toast,
  toastFailure,
} from "../ui";
import type { OwnBot } from "../wire";
import { createBot, deleteBot, fetchBots } from "./api";
import { t } from "./texts";

export function BotToken({ token }: { token: string }) {
  const field = useRef<HTMLInputElement>(null);

  async function copy() {
    if (field.current) toast((await copyFrom(field.current)) ? t().tokenCopied : t().copyByHand);
  }

  return (
    <div class="form">
      <p class="warning-note" role="status">
        {t().tokenShownOnce}
      </p>
      <input
        ref={field}
        class="input"
        readOnly
        value={token}
        aria-label={t().token}
        onFocus={(event) => event.currentTarget.select()}
      />
      <Button tone="primary" class="btn-large" icon="copy" onClick={copy}>
        {t().copyToken}
      </Button>
      <p>
        {t().howToSeat}{" "}
        <code class="command">chieubai bot TABLE_LINK file.py:Class --token {token}</code>
      </p>
    </div>
  );
}

function NewBotDialog({ onMade, onClose }: { onMade: () => void; onClose: () => void }) {
  const id = useId();
  const { max_name_length } = useRoom();
  const [name, setName] = useState("");
  const [token, setToken] = useState<string | null>(null);

  async function submit() {
    setToken((await createBot(name)).token);
    onMade();
  }

  return (
    <Dialog title={t().newBot} onClose={onClose}>
      {token ? (
        <BotToken token={token} />
      ) : (
        <Form label={t().createToken} onSubmit={submit}>
          <div class="field">
            <label class="field-label" for={id}>
              {t().botName}
            </label>
            <input
              id={id}
              class="input"
              value={name}
              maxLength={max_name_length}
              autocomplete="off"
              onInput={(event) => setName(event.currentTarget.value)}
            />
          </div>
        </Form>
      )}
    </Dialog>
  );
}

function BotList({ first }: { first: OwnBot[] }) {
  const [bots, setBots] = useState(first);
  const [isAdding, setAdding] = useState(false);
  const [doomed, setDoomed] = useState<OwnBot | null>(null);

  async function remove(bot: OwnBot) {
    setBots(await deleteBot(bot.id));
    setDoomed(null);
  }

  return (
    <>
      {bots.map((bot) => (
        <div key={bot.id} class="account-bot">
          <Avatar name={bot.name} bot />
          <b class="one-line">{bot.name}</b>
          <span class="hint">{common().chips(bot.chips)}</span>
          <IconButton icon="close" label={t().deleteBot(bot.name)} onClick={() => setDoomed(bot)} />
        </div>
      ))}
      <Button aria-haspopup="dialog" onClick={() => setAdding(true)}>
        {t().newBot}
      </Button>
      {isAdding && (
        <NewBotDialog
          onMade={() => fetchBots().then(setBots, toastFailure)}
          onClose={() => setAdding(false)}
        />
      )}
      {doomed && (
        <Confirm
          title={t().deleteBot(doomed.name)}
          warning={t().whatBotLoses}
          no={t().keepBot}
          yes={t().deleteForGood}
          onYes={() => remove(doomed)}
          onClose={() => setDoomed(null)}
        />
      )}
    </>
  );
}

/** Tokens with which a player's own programs sit at tables. */
export function OwnBots() {
  return (
    <>
      <p>{t().aboutBots}</p>
      <Loaded load={fetchBots}>{(bots) => <BotList first={bots} />}</Loaded>
    </>
  );
}
