import { useState } from "preact/hooks";
import { defineTexts } from "../lib/i18n";
import { links, type PageProps, replacePage } from "../lib/router";
import { useRequest } from "../net/useRequest";
import { me } from "../session";
import { Avatar, BackArrow, common, Form, Gate, PendingPage, toast } from "../ui";
import type { Mover } from "../wire";
import { checkMoveCode, moveIn } from "./api";
import { t as entering } from "./gateTexts";
import { t as account } from "./texts";
import "./account.css";

const t = defineTexts({
  vi: {
    title: "Lấy lại tên và xu",
    hint: "Ở trình duyệt cũ, vào Tài khoản rồi bấm “Chuyển sang máy khác” để lấy mã. Nếu không mở được nữa, bạn xin chủ chiếu một mã nhé.",
    ownerHint:
      "Nếu bạn là chủ chiếu: trên máy tính đang chạy chiếu, bấm “Mở trên điện thoại” rồi quét mã bằng máy này.",
    code: "Mã chuyển máy",
    next: "Tiếp tục",
    spentTitle: "Đường dẫn này không còn dùng được",
    spent: "Mã này gõ sai, đã dùng rồi hoặc đã hết hạn.",
    welcome: "Mừng bạn trở lại!",
    welcomeHint: "Xu và chỗ ngồi của bạn vẫn còn nguyên.",
    continueAs: (name: string) => `Chơi tiếp với tên ${name}`,
    alreadyTitle: (name: string) => `Ở đây bạn đã là ${name} rồi`,
    alreadyHint:
      "Mã vẫn còn dùng được. Bạn mở đường dẫn này ở trình duyệt hoặc điện thoại kia nhé.",
  },
  en: {
    title: "Get your name and chips back",
    hint: "In the old browser, open Account and tap “Move to another browser” for a code. If you cannot open it any more, ask the room's owner for one.",
    ownerHint:
      "If you are the owner, tap “Open on your phone” on the computer that runs the room, and scan the code with this one.",
    code: "Move code",
    next: "Continue",
    spentTitle: "This link no longer works",
    spent: "That code is mistyped, used or expired.",
    welcome: "Welcome back!",
    welcomeHint: "Your chips and your seat are as you left them.",
    continueAs: (name) => `Carry on as ${name}`,
    alreadyTitle: (name) => `You are already ${name} here`,
    alreadyHint: "The code still works. Open this link in the other browser or phone.",
  },
});

const corner = <BackArrow orElse={links.home} />;

/** The code in a pasted link, or else what was typed. */
const readCode = (typed: string) =>
  /move\/(\w+)/.exec(typed)?.[1] ?? typed.normalize("NFKC").replace(/[^0-9a-z]/gi, "");

function CodeEntry({ title }: { title: string }) {
  const [typed, setTyped] = useState("");
  async function submit() {
    await checkMoveCode(readCode(typed));
    replacePage(links.move(readCode(typed)));
  }
  return (
    <Gate title={title} hint={t().hint} corner={corner}>
      <Form label={t().next} disabled={!typed} wording={{ not_found: t().spent }} onSubmit={submit}>
        <label class="field">
          <span class="field-label">{t().code}</span>
          <input
            class="input"
            value={typed}
            maxLength={300}
            placeholder="K7M2Q-X9D4P"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck={false}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
      </Form>
      <p class="hint">{t().ownerHint}</p>
    </Gate>
  );
}

/** It takes a tap, so that nothing which merely opens the link uses the code up. */
function Welcome({ code, mover }: { code: string; mover: Mover }) {
  const [present] = useState(me.peek());
  if (present?.id === mover.id) {
    return <Gate title={t().alreadyTitle(mover.name)} hint={t().alreadyHint} corner={corner} />;
  }

  async function submit() {
    await moveIn(code);
    const { tables: [table] = [], role } = me.peek() ?? {};
    replacePage(table ? links.table(table.id) : role ? links.owner : links.home);
    toast(entering().welcomeBack(mover.name));
  }

  return (
    <Gate title={t().welcome} hint={t().welcomeHint} corner={corner}>
      <div class="account-who">
        <Avatar name={mover.name} avatar={mover.avatar} />
        <h2>{mover.name}</h2>
        <p class="hint">{common().chips(mover.chips)}</p>
      </div>
      <Form label={t().continueAs(mover.name)} wording={{ not_found: t().spent }} onSubmit={submit}>
        {present && !present.username && (
          <p class="warning-note">
            {account().guestStays(
              present.name,
              common().chips(present.chips + present.chips_at_tables),
            )}
          </p>
        )}
      </Form>
    </Gate>
  );
}

function LinkedCode({ code }: { code: string }) {
  const { value: mover, failure, retry } = useRequest(() => checkMoveCode(code));
  if (failure === "not_found") return <CodeEntry title={t().spentTitle} />;
  if (!mover) return <PendingPage failure={failure} onRetry={retry} />;
  return <Welcome code={code} mover={mover} />;
}

export default function MovePage({ subject }: PageProps) {
  return subject ? <LinkedCode code={subject} /> : <CodeEntry title={t().title} />;
}
