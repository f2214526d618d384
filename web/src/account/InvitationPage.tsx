import { useEffect, useState } from "preact/hooks";
import { defineTexts, language } from "../lib/i18n";
import { links, route } from "../lib/router";
import { usePolling } from "../net/usePolling";
import { NameField, suggestName } from "../session/NameField";
import { useRoom } from "../session/room";
import { isBanned, loadMe, me } from "../session/session";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { Form } from "../ui/Form";
import { Gate } from "../ui/Gate";
import { PendingPage } from "../ui/Notice";
import { Opener } from "../ui/Opener";
import { toastFailure } from "../ui/toast";
import { acceptInvitation, checkInvitation, signOut } from "./api";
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
    spent: "Lời mời này không còn dùng được",
    spentHint:
      "Đường dẫn đã hết hạn, hết lượt hoặc bị chép thiếu. Bạn xin người đã rủ bạn một đường dẫn mới nhé.",
    haveAccount: "Đã có tài khoản ở đây?",
    signIn: "Đăng nhập",
    playedBefore: "Từng chơi ở đây? Lấy lại tên và xu",
    anotherAccount: "Có tài khoản khác?",
    signOut: "Đăng xuất",
    stay: "Ở lại",
    guestIsLost:
      "Nếu bạn là khách, chưa có mật khẩu, thì sau khi đăng xuất bạn không lấy lại được xu và lịch sử, kể cả khi được bỏ chặn.",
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
    spent: "This invitation no longer works",
    spentHint:
      "The link has expired, is used up, or was not copied whole. Ask whoever sent it for a new one.",
    haveAccount: "Have an account here?",
    signIn: "Sign in",
    playedBefore: "Played here before? Get your name and chips back",
    anotherAccount: "Have another account?",
    signOut: "Sign out",
    stay: "Stay",
    guestIsLost:
      "If you are a guest, with no password, signing out loses your chips and history for good, even if the ban is lifted.",
    banned: "You are banned from this room",
    bannedHint:
      "You can no longer play or chat here. If that is a mistake, talk to whoever runs the room: your chips and history are kept, should the ban be lifted.",
  },
});

/** Signs in on the spot, so that the page that was asked for opens next. */
function SignInOffer({ question = t().haveAccount }: { question?: string }) {
  return (
    <div class="gate-sign-in field-row">
      <p>{question}</p>
      <Opener label={t().signIn}>{() => <SignInForm />}</Opener>
    </div>
  );
}

function WaysBackIn() {
  return (
    <>
      <SignInOffer />
      <a class="btn btn-quiet gate-return" href={links.move()}>
        {t().playedBefore}
      </a>
    </>
  );
}

function Invitation({ token }: { token: string }) {
  const [choice, setChoice] = useState(suggestName);
  const [admits, setAdmits] = useState<boolean>();
  const games = new Intl.ListFormat(language.value).format(useRoom().games.map((it) => it.title));
  // Somebody else may take its last use while this page is open.
  const { failure, retry } = usePolling(async () => {
    const isValid = await checkInvitation(token);
    // It may have been this visitor.
    if (!isValid) await loadMe();
    setAdmits(isValid);
  });
  const isIn = me.value !== null;
  useEffect(() => {
    if (isIn) location.replace(links.home);
  }, [isIn]);
  if (isIn) return null;
  if (admits === undefined) {
    return <PendingPage failure={failure} onRetry={retry} />;
  }
  return (
    <Gate
      title={admits ? t().invited : t().spent}
      hint={admits ? t().invitedHint(games) : t().spentHint}
    >
      {admits && (
        <Form label={t().enter} onSubmit={() => acceptInvitation(choice, token)}>
          <NameField choice={choice} onChange={setChoice} showsAvatars />
        </Form>
      )}
      <WaysBackIn />
    </Gate>
  );
}

function Banned() {
  const [isAsking, setAsking] = useState(false);
  return (
    <Gate title={t().banned} hint={t().bannedHint}>
      <Button aria-haspopup="dialog" onClick={() => setAsking(true)}>
        {t().signOut}
      </Button>
      <SignInOffer question={t().anotherAccount} />
      {isAsking && (
        <Confirm
          title={t().signOut}
          warning={t().guestIsLost}
          no={t().stay}
          yes={t().signOut}
          onYes={() => signOut().catch(toastFailure)}
          onClose={() => setAsking(false)}
        />
      )}
    </Gate>
  );
}

/** For whoever is not in the room yet: invited, uninvited or banned. */
export default function InvitationPage() {
  // They may be let in from another tab, or by the operator.
  usePolling(loadMe);
  const { page, subject } = route.value;
  if (isBanned.value) return <Banned />;
  if (page === "invite") return <Invitation token={subject} />;
  return (
    <Gate title={t().uninvited} hint={t().uninvitedHint}>
      <WaysBackIn />
    </Gate>
  );
}
