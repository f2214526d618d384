import { defineTexts } from "../lib/i18n";

/** What a newcomer may read on their way in. These are in the first load. */
export const t = defineTexts({
  vi: {
    invited: "Mời bạn ngồi vào chiếu!",
    invitedHint: (games: string) =>
      `Chọn một cái tên để mọi người nhận ra bạn, rồi cùng chơi ${games}.`,
    who: "Bạn là ai?",
    whoHint: "Từng chơi ở đây thì bấm vào hình của mình. Xu và chỗ ngồi của bạn vẫn còn nguyên.",
    iAmNew: "Tôi mới đến",
    firstTime: "Mới đến, hoặc không thấy mình?",
    ownerOrCode: "Là chủ chiếu, hoặc có mã chuyển máy?",
    enter: "Vào chơi",
    sit: "Ngồi vào bàn",
    queue: "Xếp hàng chờ",
    watch: "Chỉ xem",
    television: "Tivi",
    uninvited: "Chiếu này dành cho khách mời",
    uninvitedHint:
      "Bạn hỏi người đã rủ bạn để xin đường dẫn mời nhé. Mở đường dẫn đó, chọn tên là chơi được ngay.",
    spent: "Lời mời này không còn dùng được",
    spentHint:
      "Đường dẫn đã hết hạn, hết lượt hoặc bị chép thiếu. Bạn xin người đã rủ bạn một đường dẫn mới nhé.",
    playedBefore: "Từng chơi ở đây? Lấy lại tên và xu",
    haveAccountHere: "Đã có tài khoản ở đây?",
    welcomeBack: (name: string) => `Mừng ${name} trở lại!`,
    games: (count: number) => `${count} ván`,
    lapsed: "Lời xin vào đã hết hạn. Bạn chọn lại nhé.",
  },
  en: {
    invited: "You are invited to the mat!",
    invitedHint: (games) => `Pick a name that your friends will know, and join them for ${games}.`,
    who: "Who are you?",
    whoHint: "If you have played here, tap your face. Your chips and seat are as you left them.",
    iAmNew: "I am new",
    firstTime: "New here, or not shown?",
    ownerOrCode: "The owner, or have a move code?",
    enter: "Come in",
    sit: "Sit down",
    queue: "Join the queue",
    watch: "Just watch",
    television: "TV",
    uninvited: "This room is for invited guests",
    uninvitedHint:
      "Ask whoever told you about it for an invitation link. Open that, pick a name, and you are in.",
    spent: "This invitation no longer works",
    spentHint:
      "The link has expired, is used up, or was not copied whole. Ask whoever sent it for a new one.",
    playedBefore: "Played here before? Get your name and chips back",
    haveAccountHere: "Have an account here?",
    welcomeBack: (name) => `Welcome back, ${name}!`,
    games: (count) => (count === 1 ? "1 game" : `${count} games`),
    lapsed: "Your request has run out. Please choose again.",
  },
});
