import { defineTexts } from "../../lib/i18n";

export const t = defineTexts({
  vi: {
    marks: {
      seeded: "Chia bài công bằng: đã kiểm tra, có số ngẫu nhiên của bạn",
      checked: "Chia bài công bằng: đã kiểm tra, không có số ngẫu nhiên của bạn",
      failed: "Chia bài công bằng: kiểm tra không đạt",
    },
    title: "Chia bài công bằng",
    headlines: {
      seeded: "Đã kiểm tra, có số ngẫu nhiên của bạn",
      checked: "Đã kiểm tra, không có số ngẫu nhiên của bạn",
      failed: "Ván này kiểm tra không đạt",
    },
    seeded:
      "Máy chủ niêm phong bộ bài trước. Sau đó trình duyệt của bạn mới góp một số ngẫu nhiên để quyết định ai nhận lá nào. Vậy nên lúc xáo bài không ai biết bạn sẽ nhận gì, và mọi lá bạn thấy đều không bị tráo.",
    checked:
      "Mọi lá bạn thấy đều khớp với bộ bài đã niêm phong. Nhưng bạn không góp số ngẫu nhiên vào ván này (vì đang xem, vào sau hoặc mạng chậm), nên chưa thể chắc bài không được xếp sẵn.",
    faults: {
      other_deck: "Bộ bài đem chia không phải bộ đã niêm phong từ trước.",
      wrong_card: "Có lá bài không khớp với bộ bài đã niêm phong.",
      seed_left_out: "Máy chủ đã nhận số ngẫu nhiên của bạn nhưng không dùng.",
      false_seed: "Ván này dùng một số ngẫu nhiên không phải của người chơi nào.",
    },
    advice: "Máy chủ bị lỗi hoặc gian lận. Bạn hãy báo cho cả bàn và người quản lý.",
    limitsTitle: "Điều không chứng minh được",
    limits:
      "Người quản lý máy chủ vẫn xem được bài của mọi người. Họ cũng có thể lái ván bài bằng cách góp số ngẫu nhiên sau cùng, từ chỗ ngồi của mình hoặc mạo danh người chơi. Những lá không ai thấy thì không được kiểm tra.",
    root: "Mã niêm phong của bộ bài",
    seed: "Số ngẫu nhiên của bạn",
  },
  en: {
    marks: {
      seeded: "Fair deal: checked with your randomness",
      checked: "Fair deal: checked without your randomness",
      failed: "Fair deal: the check failed",
    },
    title: "Fair deal",
    headlines: {
      seeded: "Checked, with your randomness",
      checked: "Checked, without your randomness",
      failed: "This deal failed the check",
    },
    seeded:
      "The server sealed the deck first. Only then did your browser add a random number that decides who gets which card. So whoever shuffled could not know your cards, and none that you have seen was swapped.",
    checked:
      "Every card that you have seen matches the sealed deck. But you added no randomness to this deal (you are watching, came late or have a slow connection), so you cannot rule out a stacked deck.",
    faults: {
      other_deck: "The deck that was dealt is not the one that was sealed beforehand.",
      wrong_card: "A card does not match the sealed deck.",
      seed_left_out: "The server received your randomness and left it out.",
      false_seed: "The deal used randomness that came from none of the people playing.",
    },
    advice: "The server is faulty or cheating. Tell the table and the operator.",
    limitsTitle: "What this cannot prove",
    limits:
      "Whoever runs the server can still see everybody's cards. They could also steer a deal by adding randomness last, from a seat of their own or in a player's name. Cards that nobody sees are not checked.",
    root: "The deck's seal (root)",
    seed: "Your randomness (seed)",
  },
});
