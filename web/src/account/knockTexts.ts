import { defineTexts } from "../lib/i18n";

export const t = defineTexts({
  vi: {
    isThisYou: "Có phải bạn không?",
    nameKnown: (name: string) => `Ở đây đã có người tên “${name}”.`,
    itIsMe: (name: string) => `Đúng, tôi là ${name}`,
    somebodyNew: "Không, tôi là người mới",
    ownWaysIn: "Nếu đó là bạn, hãy dùng mật khẩu hoặc mã chuyển máy để lấy lại xu và lịch sử.",

    waiting: "Chờ chủ chiếu cho vào",
    waitingHint: "Bạn không cần bấm gì thêm. Chủ chiếu đồng ý là trang này tự vào.",
    numberHint: "Nếu chủ chiếu hỏi, bạn đọc số này.",
    states: {
      unseen: "Đang gọi chủ chiếu…",
      seen: "Máy của chủ chiếu đã báo rồi.",
      approved: "Được rồi! Đang vào…",
    },
    unheard: (owners: string) =>
      `Chủ chiếu chưa thấy. Bạn gọi hoặc nhắn ${owners} mở chiếu lên nhé. Trong lúc chờ, bạn khoá máy cũng được.`,
    noOwner: "Chiếu này chưa có chủ chiếu để cho bạn vào. Bạn báo người đã mở chiếu nhé.",
    notMe: "Thôi, chọn lại",
    refused: "Chủ chiếu chưa cho vào",
    refusedHint: (name: string) =>
      `Nếu bạn đúng là ${name}, hãy nói với chủ chiếu rồi thử lại. Bạn cũng có thể vào với tên mới.`,
    chooseAgain: "Chọn lại",

    asks: (name: string) => `${name} xin vào lại`,
    manyAsk: (count: number) => `${count} người xin vào lại`,
    needLook: (count: number) => `Có ${count} người bạn cần xem trước.`,
    number: (number: number) => `Số ${number}`,
    letIn: "Cho vào",
    letAllIn: (count: number) => `Cho vào (${count})`,
    refuse: "Từ chối",
    refuseAll: "Từ chối hết",
    look: "Xem",
    listTitle: "Xin vào lại",
    listHint: "Chưa chắc thì bạn hỏi họ số đang hiện trên máy. Máy cũ của họ sẽ bị đăng xuất.",
    risks: {
      is_here: "Người này đang ở trong chiếu bằng một máy khác.",
      has_rival: "Có máy khác cũng xin vào tên này.",
      holds_cards: "Đang chơi dở, ai vào sẽ thấy bài.",
    },
    changed: "Có lời xin vừa thay đổi nên chưa được cho vào.",
  },
  en: {
    isThisYou: "Is this you?",
    nameKnown: (name) => `Somebody here is already called “${name}”.`,
    itIsMe: (name) => `Yes, I am ${name}`,
    somebodyNew: "No, I am somebody new",
    ownWaysIn: "If that is you, your password or a move code brings back your chips and history.",

    waiting: "Waiting for the owner",
    waitingHint: "There is nothing more to tap. This page goes on as soon as they agree.",
    numberHint: "If the owner asks, read them this number.",
    states: {
      unseen: "Ringing the owner…",
      seen: "The owner's page has rung.",
      approved: "Agreed! Coming in…",
    },
    unheard: (owners) =>
      `No owner has seen this yet. Call or message ${owners} to open the room. You can lock your phone meanwhile.`,
    noOwner: "This room has no owner yet to let you in. Tell whoever started it.",
    notMe: "Cancel and choose again",
    refused: "The owner did not let you in",
    refusedHint: (name) =>
      `If you are ${name}, talk to them and try again. You can also come in as somebody new.`,
    chooseAgain: "Choose again",

    asks: (name) => `${name} asks to come back`,
    manyAsk: (count) => `${count} people ask to come back`,
    needLook: (count) => `Look at ${count} of them first.`,
    number: (number) => `Number ${number}`,
    letIn: "Let in",
    letAllIn: (count) => `Let ${count} in`,
    refuse: "Refuse",
    refuseAll: "Refuse all",
    look: "Look",
    listTitle: "Asking to come back",
    listHint:
      "If in doubt, ask them for the number on their screen. Their old browsers are signed out.",
    risks: {
      is_here: "This person is in the room now, in another browser.",
      has_rival: "Another browser asks for this name too.",
      holds_cards: "They are in a game, and whoever comes in sees their cards.",
    },
    changed: "A request has just changed, so it was not let in.",
  },
});
