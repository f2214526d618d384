import { defineTexts } from "../i18n";

export const t = defineTexts({
  vi: {
    headline: "Trải chiếu, chia bài!",
    lead: "Chơi với bạn bè hoặc với máy, không cần đăng ký.",
    about: {
      samloc: "Mười lá, ai hết bài trước thì thắng. Bài đẹp thì báo sâm!",
      xito: "Năm lá, một lá úp. Tố, theo hay bỏ?",
    } as Record<string, string>,
    players: (least: number, most: number) => `${least}–${most} người`,
    playNow: "Chơi ngay",
    againstBots: (game: string) => `Chơi ${game} với máy`,
    deal: "Chia bài",
    withFriends: "Chơi với bạn bè",
    withFriendsHint: "Mở một bàn rồi gửi đường dẫn",
    lobby: "Sảnh chơi",
    lobbyHint: "Vào một bàn đang mở",
    yourTables: "Bàn của bạn",
    playMoney: "Xu chỉ để chơi cho vui: không mua, không bán, không đổi ra tiền. Không quảng cáo.",
  },
  en: {
    headline: "Pull up a corner of the mat",
    lead: "Vietnamese card games with friends or bots. No sign-up.",
    about: {
      samloc: "Ten cards each, and the first one out wins. Dare to call sâm?",
      xito: "Five cards, one face down. Raise, call or fold?",
    },
    players: (least, most) => `${least}–${most} players`,
    playNow: "Play now",
    againstBots: (game) => `Play ${game} against bots`,
    deal: "Deal me in",
    withFriends: "Play with friends",
    withFriendsHint: "Open a table and send its link",
    lobby: "Lobby",
    lobbyHint: "Join an open table",
    yourTables: "Your tables",
    playMoney: "Chips are only for fun: they cannot be bought, sold or cashed out. No adverts.",
  },
});
