import type { ComponentChild } from "preact";
import { useRef } from "preact/hooks";
import { defineTexts } from "../lib/i18n";
import { links } from "../lib/router";
import { useRoom } from "../session/room";
import { Button } from "../ui/Button";
import { toast } from "../ui/toast";
import { copyFrom } from "./copy";
import "./sharing.css";

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;
/** A chat app never sees what follows a `#`. `early-socket/script.js` reads the query back. */
const WITH_PREVIEW = /^#\/(t|e|sheet|daily)\/(.+)$/;
const ADMITTING = /^#\/(invite|move)\//;

const t = defineTexts({
  vi: {
    copy: "Sao chép",
    copyMessage: "Sao chép",
    copiedMessage: "Đã sao chép. Bạn dán vào Zalo hay Messenger nhé.",
    copied: "Đã sao chép đường dẫn.",
    copyByHand: "Bạn nhấn giữ đường dẫn để sao chép nhé.",
    share: "Chia sẻ",
    onlyHere:
      "Đường dẫn này chỉ mở được trên máy này. Để mời người cùng Wi-Fi, hãy chạy máy chủ với",
    noNetwork:
      "Máy tính này chưa có mạng, nên điện thoại chưa mở được đường dẫn. Bạn nối Wi-Fi cho máy rồi chờ một chút nhé.",
    membersOnly: "Chiếu này chỉ nhận người được mời, nên người mới cần lời mời vào chiếu trước.",
  },
  en: {
    copy: "Copy link",
    copyMessage: "Copy",
    copiedMessage: "Copied. Paste it into your chat.",
    copied: "Link copied.",
    copyByHand: "Press and hold the link to copy it.",
    share: "Share",
    onlyHere:
      "This link works only on this computer. To invite people on your Wi-Fi, start the server with",
    noNetwork:
      "This computer has no network, so phones cannot open the link yet. Connect it to the Wi-Fi, and wait a moment.",
    membersOnly: "This room is by invitation only, so a newcomer needs one to the room first.",
  },
});

/** The whole address of one of `links`, as other devices reach it if they can. */
export function useSharedUrl(link: string): { url: string; warning?: ComponentChild } {
  const { lan_url, public_url, awaits_network } = useRoom();
  const address = public_url || (LOOPBACK.test(location.hostname) && lan_url) || location.href;
  const url = new URL(link === links.home ? "./" : link.replace(WITH_PREVIEW, "?$1=$2"), address);
  const warning = awaits_network ? (
    t().noNetwork
  ) : (
    <>
      {t().onlyHere} <code class="flag">--lan</code>.
    </>
  );
  return { url: url.href, warning: LOOPBACK.test(url.hostname) ? warning : undefined };
}

interface Props {
  link: string;
  label: string;
  /** Lines that go before the link. */
  text?: string;
}

/** One of `links` in a field named `label`, with buttons to copy and share it. */
export function ShareLink({ link, label, text }: Props) {
  const { url, warning } = useSharedUrl(link);
  const isForMembers = useRoom().invite_only && !ADMITTING.test(link);
  const field = useRef<HTMLInputElement & HTMLTextAreaElement>(null);
  const Field = text ? "textarea" : "input";
  const message = text ? `${text}\n${url}` : url;

  async function copy() {
    const copied = text ? t().copiedMessage : t().copied;
    if (field.current) toast((await copyFrom(field.current)) ? copied : t().copyByHand);
  }

  // Dismissing the share sheet rejects, and needs no answer.
  // Some apps drop the text that comes beside a `url`, so a message carries its link itself.
  const share = () =>
    navigator.share(text ? { text: message } : { title: document.title, url }).catch(() => {});

  return (
    <div class="form">
      {warning && <p class="warning-note hint">{warning}</p>}
      <Field
        ref={field}
        class="input"
        readOnly
        value={message}
        aria-label={label}
        onFocus={() => field.current?.select()}
      />
      <div class="button-row">
        <Button tone="primary" class="btn-large" icon="copy" onClick={copy}>
          {text ? t().copyMessage : t().copy}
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
