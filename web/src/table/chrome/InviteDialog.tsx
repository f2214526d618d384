import { useRef } from "preact/hooks";
import { links } from "../../router";
import { useRoom } from "../../session/room";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { toast } from "../../ui/toast";
import type { TableDialogProps } from "./props";
import { t } from "./texts";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

async function copyFrom(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Over plain HTTP there is no clipboard API.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

export function InviteDialog({ info, onClose }: TableDialogProps) {
  const { lan_url } = useRoom();
  const field = useRef<HTMLInputElement>(null);
  const isLoopback = LOOPBACK.test(location.hostname);
  const url = new URL(links.table(info.id), (isLoopback && lan_url) || location.href).href;

  async function copy() {
    if (field.current) toast((await copyFrom(field.current)) ? t().copied : t().copyByHand);
  }

  // Dismissing the share sheet rejects, and needs no answer.
  const share = () => navigator.share({ title: document.title, url }).catch(() => {});

  return (
    <Dialog title={t().invite} onClose={onClose}>
      <div class="form">
        <p>{isLoopback && !lan_url ? t().onlyHere : t().inviteHint}</p>
        <input
          ref={field}
          class="input"
          readOnly
          value={url}
          aria-label={t().link}
          onFocus={(event) => event.currentTarget.select()}
        />
        <div class="button-row">
          <button type="button" class="btn btn-primary btn-large" onClick={copy}>
            <Icon name="copy" />
            {t().copy}
          </button>
          {"share" in navigator && (
            <button type="button" class="btn btn-large" onClick={share}>
              <Icon name="share" />
              {t().share}
            </button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
