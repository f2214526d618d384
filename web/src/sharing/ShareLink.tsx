import { useRef } from "preact/hooks";
import { defineTexts } from "../lib/i18n";
import { links } from "../lib/router";
import { useRoom } from "../session/room";
import { Button } from "../ui/Button";
import { toast } from "../ui/toast";
import { copyFrom } from "./copy";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
/** A chat app never sees what follows a `#`. `early-socket/script.js` reads the query back. */
const WITH_PREVIEW = /^#\/(t|e|sheet)\/(.+)$/;
const ADMITTING = /^#\/(invite|move)\//;

const t = defineTexts({
  vi: {
    copy: "Sao chép",
    copied: "Đã sao chép đường dẫn.",
    copyByHand: "Bạn nhấn giữ đường dẫn để sao chép nhé.",
    share: "Chia sẻ",
    onlyHere:
      "Đường dẫn này chỉ mở được trên máy này. Để mời người cùng Wi-Fi, hãy chạy máy chủ với --lan.",
    membersOnly: "Chiếu này chỉ nhận người được mời, nên người mới cần lời mời vào chiếu trước.",
  },
  en: {
    copy: "Copy link",
    copied: "Link copied.",
    copyByHand: "Press and hold the link to copy it.",
    share: "Share",
    onlyHere:
      "This link works only on this computer. To invite people on your Wi-Fi, start the server with --lan.",
    membersOnly: "This room is by invitation only, so a newcomer needs one to the room first.",
  },
});

/** The whole address of one of `links`, as other devices reach it if they can. */
export function useSharedUrl(link: string): { url: string; warning?: string } {
  const { lan_url, public_url } = useRoom();
  const address = public_url || (LOOPBACK.test(location.hostname) && lan_url) || location.href;
  const url = new URL(link === links.home ? "./" : link.replace(WITH_PREVIEW, "?$1=$2"), address);
  return { url: url.href, warning: LOOPBACK.test(url.hostname) ? t().onlyHere : undefined };
}

/** One of `links` in a field named `label`, with buttons to copy and share it. */
export function ShareLink({ link, label }: { link: string; label: string }) {
  const { url } = useSharedUrl(link);
  const isForMembers = useRoom().invite_only && !ADMITTING.test(link);
  const field = useRef<HTMLInputElement>(null);

  async function copy() {
    if (field.current) toast((await copyFrom(field.current)) ? t().copied : t().copyByHand);
  }

  // Dismissing the share sheet rejects, and needs no answer.
  const share = () => navigator.share({ title: document.title, url }).catch(() => {});

  return (
    <div class="form">
      <input
        ref={field}
        class="input"
        readOnly
        value={url}
        aria-label={label}
        onFocus={(event) => event.currentTarget.select()}
      />
      <div class="button-row">
        <Button tone="primary" class="btn-large" icon="copy" onClick={copy}>
          {t().copy}
        </Button>
        {"share" in navigator && (
          <Button class="btn-large" icon="share" onClick={share}>
            {t().share}
          </Button>
        )}
      </div>
      {isForMembers && <p class="hint">{t().membersOnly}</p>}
    </div>
  );
}
