import { useRef } from "preact/hooks";
import { copyFrom } from "../sharing/copy";
import { Button } from "../ui/Button";
import { toast } from "../ui/toast";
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
