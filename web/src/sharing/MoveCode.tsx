import { formatDate, formatTime } from "../lib/dates";
import { defineTexts } from "../lib/i18n";
import { links } from "../lib/router";
import { send } from "../net/api";
import { Loaded } from "../ui";
import type { MoveCode } from "../wire";
import { Qr } from "./Qr";
import { ShareLink, useSharedUrl } from "./ShareLink";

const t = defineTexts({
  vi: {
    code: "Mã chuyển máy",
    link: "Đường dẫn chuyển máy",
    qr: "Mã QR của đường dẫn chuyển máy",
    secret: (time: string, day: string) =>
      `Đừng gửi vào nhóm chat: ai mở trước sẽ vào được tài khoản này. Dùng một lần, trước ${time} ngày ${day}. Mã cũ không còn dùng được.`,
  },
  en: {
    code: "Move code",
    link: "Move link",
    qr: "The move link as a QR code",
    secret: (time, day) =>
      `Keep it out of group chats: whoever opens it first gets this account. It works once, until ${time} on ${day}, and ends any earlier code.`,
  },
});

function Issued({ code, expires_at, hint }: MoveCode & { hint: string }) {
  const link = links.move(code);
  const { url } = useSharedUrl(link);
  return (
    <div class="form">
      <p>{hint}</p>
      <div class="invite-ways woven">
        <p>
          <span class="field-label">{t().code}</span>
          <strong class="move-code">{`${code.slice(0, 5)}-${code.slice(5)}`}</strong>
        </p>
        <Qr text={url} label={t().qr} />
      </div>
      <ShareLink link={link} label={t().link} />
      <p class="warning-note hint">{t().secret(formatTime(expires_at), formatDate(expires_at))}</p>
    </div>
  );
}

const issueOwn = () => send<MoveCode>("POST", "me/move-code");

/** Asks for a new code, the player's own unless `issue` says whose, and shows it. */
export function MoveCodeContent(props: { hint: string; issue?: () => Promise<MoveCode> }) {
  const { hint, issue = issueOwn } = props;
  return <Loaded load={issue}>{(code) => <Issued {...code} hint={hint} />}</Loaded>;
}
