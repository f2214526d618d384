import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { defineTexts, language } from "../lib/i18n";
import { links, route } from "../lib/router";
import { usePolling } from "../net/usePolling";
import { NameField, suggestName } from "../session/NameField";
import { useRoom } from "../session/room";
import { acceptInvitation, isBanned, loadMe, me } from "../session/session";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Form } from "../ui/Form";
import { Logo, Page } from "../ui/Page";
import { SignInForm } from "./forms";
import "./account.css";
import "./invitation.css";

const t = defineTexts({
  vi: {
    invited: "Mời bạn ngồi vào chiếu!",
    invitedHint: (games: string) =>
      `Chọn một cái tên để mọi người nhận ra bạn, rồi cùng chơi ${games}.`,
    enter: "Vào chơi",
    uninvited: "Chiếu này dành cho khách mời",
    uninvitedHint:
      "Bạn hỏi người đã rủ bạn để xin đường dẫn mời nhé. Mở đường dẫn đó, chọn tên là chơi được ngay.",
    haveAccount: "Đã có tài khoản ở đây?",
    signIn: "Đăng nhập",
    banned: "Bạn đã bị chặn khỏi chiếu này",
    bannedHint:
      "Bạn không thể chơi hay trò chuyện ở đây nữa. Nếu có nhầm lẫn, hãy liên hệ người quản lý: khi được bỏ chặn, xu và lịch sử của bạn vẫn còn nguyên.",
  },
  en: {
    invited: "You are invited to the mat!",
    invitedHint: (games) => `Pick a name that your friends will know, and join them for ${games}.`,
    enter: "Come in",
    uninvited: "This room is for invited guests",
    uninvitedHint:
      "Ask whoever told you about it for an invitation link. Open that, pick a name, and you are in.",
    haveAccount: "Have an account here?",
    signIn: "Sign in",
    banned: "You are banned from this room",
    bannedHint:
      "You can no longer play or chat here. If that is a mistake, talk to whoever runs the room: your chips and history are kept, should the ban be lifted.",
  },
});

function InvitationFrame(props: { title: string; hint: string; children?: ComponentChildren }) {
  return (
    <Page title="Chiếu Bài" corner={<Logo />}>
      <div class="gate woven printed">
        <section class="paper">
          <h2>{props.title}</h2>
          <p>{props.hint}</p>
          {props.children}
        </section>
      </div>
    </Page>
  );
}

/** Signs in on the spot, so that the page that was asked for opens next. */
function SignInOffer() {
  const [isOpen, setOpen] = useState(false);
  return (
    <div class="gate-sign-in field-row">
      <p>{t().haveAccount}</p>
      <Button onClick={() => setOpen(true)}>{t().signIn}</Button>
      {isOpen && (
        <Dialog title={t().signIn} onClose={() => setOpen(false)}>
          <SignInForm />
        </Dialog>
      )}
    </div>
  );
}

function Invitation({ token }: { token: string }) {
  const [name, setName] = useState(suggestName);
  const games = new Intl.ListFormat(language.value).format(useRoom().games.map((it) => it.title));
  const isIn = me.value !== null;
  useEffect(() => {
    if (isIn) location.replace(links.home);
  }, [isIn]);
  if (isIn) return null;
  return (
    <InvitationFrame title={t().invited} hint={t().invitedHint(games)}>
      <Form label={t().enter} onSubmit={() => acceptInvitation(name, token)}>
        <NameField name={name} onChange={setName} />
      </Form>
      <SignInOffer />
    </InvitationFrame>
  );
}

/** For whoever is not in the room yet: invited, uninvited or banned. */
export default function InvitationPage() {
  // They may be let in from another tab, or by the operator.
  usePolling(loadMe);
  const { page, subject } = route.value;
  if (isBanned.value) return <InvitationFrame title={t().banned} hint={t().bannedHint} />;
  if (page === "invite") return <Invitation token={subject} />;
  return (
    <InvitationFrame title={t().uninvited} hint={t().uninvitedHint}>
      <SignInOffer />
    </InvitationFrame>
  );
}
