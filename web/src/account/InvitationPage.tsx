import { useEffect, useState } from "preact/hooks";
import { defineTexts, language } from "../lib/i18n";
import { links, route } from "../lib/router";
import { refusalOf } from "../net/api";
import { useLive } from "../net/useLive";
import {
  heldInvitation,
  isBanned,
  loadMe,
  me,
  NameField,
  sessionEnding,
  suggestName,
  useLiveMe,
  useRoom,
} from "../session";
import { Action, Button, Form, Gate, Opener, PendingPage } from "../ui";
import type { Session } from "../wire";
import { acceptInvitation, checkInvitation, signOut } from "./api";
import { SignInForm } from "./forms";
import "./account.css";

const t = defineTexts({
  vi: {
    invited: "Mời bạn ngồi vào chiếu!",
    invitedHint: (games: string) =>
      `Chọn một cái tên để mọi người nhận ra bạn, rồi cùng chơi ${games}.`,
    enter: "Vào chơi",
    television: "Tivi",
    signedOut: "Bạn đã bị đăng xuất ở trình duyệt này",
    endings: {
      move_code:
        "Một trình duyệt khác đã vào tài khoản của bạn bằng mã chuyển máy do chủ chiếu cấp. Nếu đó không phải là bạn, hãy hỏi chủ chiếu. Khi bạn vào lại, trình duyệt kia sẽ bị đăng xuất.",
      password_reset: "Chủ chiếu đã đặt lại mật khẩu của bạn. Bạn hỏi chủ chiếu mật khẩu mới nhé.",
      issued_password:
        "Một trình duyệt khác vừa đăng nhập bằng mật khẩu do chủ chiếu cấp. Bạn đăng nhập lại rồi đổi mật khẩu ở trang Tài khoản, để chỉ mình bạn biết.",
      password:
        "Một trình duyệt khác vừa đăng nhập vào tài khoản này bằng mật khẩu, còn trình duyệt này đã vào bằng mã do chủ chiếu cấp. Nếu đó không phải là bạn, hãy hỏi chủ chiếu.",
    },
    startAfresh: "Vào với tên mới",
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
      "Nếu bạn chưa có mật khẩu, thì khi được bỏ chặn bạn cần xin chủ chiếu mã chuyển máy để lấy lại xu và lịch sử.",
    banned: "Bạn đã bị chặn khỏi chiếu này",
    bannedHint:
      "Bạn không thể chơi hay trò chuyện ở đây nữa. Nếu có nhầm lẫn, hãy liên hệ người quản lý: khi được bỏ chặn, xu và lịch sử của bạn vẫn còn nguyên.",
  },
  en: {
    invited: "You are invited to the mat!",
    invitedHint: (games) => `Pick a name that your friends will know, and join them for ${games}.`,
    enter: "Come in",
    television: "TV",
    signedOut: "You were signed out of this browser",
    endings: {
      move_code:
        "Another browser has opened your account with a move code from the owner. If that was not you, ask them. When you come back in, that browser is signed out.",
      password_reset: "The room's owner has reset your password. Ask them for the new one.",
      issued_password:
        "Another browser has signed in with the password that the owner gave you. Sign in again, and change it under Account so that only you know it.",
      password:
        "Another browser has signed in to this account with its password, and this one came in by a code from the owner. If that was not you, ask the room's owner.",
    },
    startAfresh: "Start with a new name",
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
      "If you have no password, you will need a move code from the owner to get your chips and history back once the ban is lifted.",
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

/** A television has no keyboard, so it lets itself in under a name that says what it is. */
function Television({ token }: { token: string }) {
  const { failure, retry } = useLive([], () => acceptInvitation({ name: t().television }, token));
  return <PendingPage failure={failure} onRetry={retry} />;
}

function Invitation({ token }: { token: string }) {
  const [choice, setChoice] = useState(suggestName);
  const [admits, setAdmits] = useState<boolean>();
  const games = new Intl.ListFormat(language.value).format(useRoom().games.map((it) => it.title));
  const { failure, retry, refresh } = useLive(["room"], async () => {
    const isValid = await checkInvitation(token);
    // It may have been this visitor.
    if (!isValid) await loadMe();
    setAdmits(isValid);
  });

  async function enter() {
    try {
      await acceptInvitation(choice, token);
    } catch (error) {
      // Somebody else may have taken its last use while this page was open.
      if (refusalOf(error) === "invitation_needed") await refresh();
      throw error;
    }
  }

  if (admits === undefined) {
    return <PendingPage failure={failure} onRetry={retry} />;
  }
  if (admits && route.value.page === "tv" && matchMedia("(min-width: 900px)").matches) {
    return <Television token={token} />;
  }
  return (
    <Gate
      title={admits ? t().invited : t().spent}
      hint={admits ? t().invitedHint(games) : t().spentHint}
    >
      {admits && (
        <Form label={t().enter} onSubmit={enter}>
          <NameField choice={choice} onChange={setChoice} showsAvatars />
        </Form>
      )}
      <WaysBackIn />
    </Gate>
  );
}

function Banned() {
  return (
    <Gate title={t().banned} hint={t().bannedHint}>
      <Action label={t().signOut} warning={t().guestIsLost} no={t().stay} act={signOut} />
      <SignInOffer question={t().anotherAccount} />
    </Gate>
  );
}

function SignedOut({ why }: { why: NonNullable<Session["ended_by"]> }) {
  const mayStartAfresh = !useRoom().invite_only || heldInvitation.value;
  return (
    <Gate title={t().signedOut} hint={t().endings[why]}>
      <WaysBackIn />
      {mayStartAfresh && (
        <Button tone="quiet" onClick={signOut}>
          {t().startAfresh}
        </Button>
      )}
    </Gate>
  );
}

/**
 * For whoever is not in the room yet: invited, uninvited, signed out or banned.
 * It stands in for the page in the address, which takes its place once they are in.
 */
export default function InvitationPage() {
  // This also asks whenever the page is shown again, since another tab may have let them in.
  useLiveMe();
  const { page, subject } = route.value;
  const isDone = page === "invite" && me.value !== null;
  useEffect(() => {
    if (isDone) location.replace(links.home);
  }, [isDone]);
  if (isDone) return null;
  if (isBanned.value) return <Banned />;
  if (sessionEnding.value) return <SignedOut why={sessionEnding.value} />;
  const token = page === "invite" ? subject : heldInvitation.value;
  if (token !== undefined) return <Invitation key={token} token={token} />;
  return (
    <Gate title={t().uninvited} hint={t().uninvitedHint}>
      <WaysBackIn />
    </Gate>
  );
}
