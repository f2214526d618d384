import type { Lesson } from "../../game-kit";
import { defineTexts } from "../../lib/i18n";
import { t as table } from "./texts";

const lines = defineTexts({
  vi: {
    aim: "Chào bạn! Ai *đánh hết 10 lá trước* thì thắng. Lá 3 nhỏ nhất, lá 2 lớn nhất, không so chất.",
    window:
      "*Báo sâm* là nhận đánh hết bài mà không ai chặn được, bị chặn thì đền. Bài này chưa chắc: bấm *Không báo*.",
    beat: "Chi đi trước bằng lá 6. Muốn *chặn*, hãy ra bộ cùng loại mà lớn hơn. Chọn lá *10* rồi bấm *Đánh*.",
    round:
      "Cả hai bỏ lượt nên bạn được *mở vòng mới*, bằng bộ nào cũng được: lá lẻ, đôi, sám cô, tứ quý hay sảnh.",
    straight:
      "Từ ba lá liên tiếp là một *sảnh*, cách hay để xả lá nhỏ. Vuốt ngang qua *3, 4, 5* rồi bấm *Đánh*.",
    pass: "Bình chặn bằng sảnh lớn hơn. Bạn hết sảnh rồi, hãy *Bỏ lượt*. Đã bỏ thì nghỉ đến hết vòng.",
    length:
      "Sảnh năm lá chỉ thua sảnh *năm lá* lớn hơn, tứ quý cũng chịu. *Bỏ lượt* và chờ thời nhé.",
    chop: "Bình ra lá 2! Chỉ *tứ quý* mới *chặt* được, lại ăn ngay 20 lá. Đánh *bốn lá 8* nào!",
    oneLeft:
      "Bình còn một lá, gọi là *báo 1*. Bạn đi ngay trước Bình nên ra lá lẻ thì phải ra *lá lớn nhất*, kẻo đền cả làng.",
    twos: "Cũng *đừng giữ 2 đến cuối*: về bằng 2 hay thua khi còn 2 đều bị phạt. Đánh lá *2* ngay.",
    out: "Không ai chặn được. Đánh nốt lá *K* để về nhất: chỉ cần vuốt nó lên!",
    result:
      "Bạn thắng! Người thua *còn mấy lá trả mấy lá*, mỗi lá bằng mức cược. Chi còn giữ lá 2 nên *thối 2*, mất thêm 20 lá.",
  },
  en: {
    aim: "Hello! Be the *first to play all ten cards* and you win. 3 is the lowest, 2 the highest, and suits don't count.",
    window:
      "To *declare sâm* is to promise that nobody will beat you once, or you pay. Too risky here: tap *No sâm*.",
    beat: "Chi leads a 6. To *beat* a set, play a higher one of the same kind. Pick your *10* and tap *Play*.",
    round:
      "Both passed, so you *lead* a new round with any set: a single, pair, triple, four of a kind or straight.",
    straight:
      "Three or more in a row make a *straight*, a good way to shed low cards. Swipe across *3, 4, 5* and tap *Play*.",
    pass: "Bình has a higher straight and you have none, so *Pass*. You then sit out until the next round.",
    length:
      "Only a higher straight of *five* beats this one. Even four of a kind can't. *Pass*, and bide your time.",
    chop: "Bình plays a 2! Only *four of a kind* beats it. That is a *chặt*, worth 20 stakes at once. Play your *four 8s*!",
    oneLeft:
      "Bình has one card: *báo 1*. You play just before, so any single must be *your highest*, or you may pay for everyone.",
    twos: "And *never keep a 2 for last*: you pay if you go out on it or are caught with it. Play your *2* now.",
    out: "Nobody could beat that. Play your *king* and go out: just flick it up!",
    result:
      "You win! Losers pay *1 stake a card*. Chi was caught with a 2 (*thối 2*), which costs 20 stakes more.",
  },
});

export default {
  lines,
  buttons: () => ({ decline: table().decline, play: table().play, pass: table().pass }),
  scenes: [
    {
      line: "aim",
      deal: {
        game: "samloc",
        stake: 10,
        stacks: [1000, 1000, 1000],
        first: 2,
        hands: [
          "3s 4h 5c 8s 8h 8d 8c Td Kh 2s",
          "3d 4c 5d 6s 7h 9h Tc Jd As 2h",
          "3c 4s 6d 7c 7d 9s Js Qh Qd 2d",
        ],
      },
    },
    { line: "window", ask: "decline", replies: ["1 decline", "2 decline", "2 play 6d"] },
    { line: "beat", ask: "play Td", replies: ["1 pass", "2 pass"] },
    { line: "round" },
    { line: "straight", ask: "play 3s 4h 5c", replies: ["1 play 9h Tc Jd", "2 pass"] },
    { line: "pass", ask: "pass", replies: ["1 play 3d 4c 5d 6s 7h", "2 pass"] },
    { line: "length", ask: "pass", replies: ["1 play 2h", "2 pass"] },
    { line: "chop", ask: "play 8s 8h 8d 8c", replies: ["1 pass"] },
    { line: "oneLeft", about: "[data-slot=right] .seat-plate" },
    { line: "twos", ask: "play 2s", replies: ["1 pass", "2 pass"] },
    { line: "out", ask: "play Kh" },
    { line: "result" },
  ],
} satisfies Lesson<keyof ReturnType<typeof lines>>;
