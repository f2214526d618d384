/** The coach's reasons in words. `games/xito/coach/reasons.py` says what each code promises. */

import { rankOf } from "../../cards/notation";
import { type Names, nameAt } from "../../game-kit/descriptor";
import { defineTexts } from "../../lib/i18n";
import type { Move, Reason } from "../../wire";

interface Facts {
  ranks: string[];
  who: string;
  count: number;
}

const cards = (count: number) => (count === 1 ? "1 card" : `${count} cards`);

const sentences = defineTexts<Record<string, (facts: Facts) => string>>({
  vi: {
    cannot_win: () => "Theo cũng không thể thắng, dù lá tẩy của họ là gì.",
    cannot_lose: () => "Bài bạn chắc thắng: không lá tẩy nào hơn được.",
    surely_ahead: () => "Lúc này bạn chắc chắn đang dẫn, dù họ tẩy lá gì.",
    few_threats: ({ ranks, count }) =>
      `Họ phải tẩy ${ranks.join(" hoặc ")} mới hơn bạn, mà chỉ còn ${count} lá như thế.`,
    outshown: ({ who }) => `Chỉ riêng bài ngửa của ${who} đã hơn bài bạn.`,
    hidden_strength: ({ ranks }) => `Nhờ lá tẩy ${ranks[0]}, bài bạn mạnh hơn họ thấy.`,
    outs: ({ count }) => `Bạn đang thua, nhưng còn ${count} lá giúp bạn vượt bài ngửa của họ.`,
    favourite: () => "Xét cách họ cược, bạn dễ thắng hơn thua.",
    best_showing: () => "Bài ngửa của bạn đẹp nhất bàn, nên tố để ép họ úp.",
    bluff: () => "Tháu cáy: bài chưa chắc hơn, nhưng họ có thể úp.",
    free: () => "Không mất gì mà vẫn ở lại ván.",
    cheapest: () => "Phải mở cược, nên đặt mức thấp nhất.",
    good_price: () => "Tiền theo rẻ so với khả năng thắng của bạn.",
    bad_price: () => "Khả năng thắng quá thấp so với tiền phải bỏ thêm.",
    more_to_pay: ({ count }) => `Lần này không đắt, nhưng còn ${count} vòng cược nữa.`,
    ends_betting: ({ count }) => `Theo là hết đường cược, phó mặc cho ${count} lá còn lại.`,
    may_improve: ({ count }) => `Bài chưa hơn, nhưng còn ${count} lá nữa để lên.`,
    close: () => "Nước khó: thắng thua chỉ còn tuỳ lá tẩy của họ.",
    hide_higher: ({ ranks }) => `Giấu lá ${ranks[0]} để họ không biết bạn có lá lớn.`,
    show_higher: ({ ranks }) => `Ngửa lá ${ranks[1]} cho bài trông mạnh, giấu lá ${ranks[0]}.`,
    either: () => "Bạn có đôi, ngửa lá nào cũng vậy.",
  },
  en: {
    cannot_win: () => "A call cannot win, whatever their down cards are.",
    cannot_lose: () => "You cannot lose: no down card beats you.",
    surely_ahead: () => "You are ahead for now, whatever their down cards are.",
    few_threats: ({ ranks, count }) =>
      `Only a hidden ${ranks.join(" or ")} is ahead of you, with ${cards(count)} like that left.`,
    outshown: ({ who }) => `The up cards of ${who} are already ahead of your whole hand.`,
    hidden_strength: ({ ranks }) => `Your hidden ${ranks[0]} makes you stronger than you look.`,
    outs: ({ count }) => `You are behind, but ${cards(count)} would lift you over their up cards.`,
    favourite: () => "Going by their bets, you are more likely to win than not.",
    best_showing: () => "Your up cards look the best, so press them to fold.",
    bluff: () => "A bluff: you are no favourite, but they may fold.",
    free: () => "It costs nothing to stay in.",
    cheapest: () => "You have to open, so bet the least.",
    good_price: () => "The call is cheap for your chance of winning.",
    bad_price: () => "Your chance of winning is too small for the price.",
    more_to_pay: ({ count }) =>
      `The price is fair now, but ${count === 1 ? "another round is" : `${count} more rounds are`} still to pay for.`,
    ends_betting: ({ count }) =>
      `Staying in ends your betting, and leaves it to ${cards(count)} to come.`,
    may_improve: ({ count }) => `You are no favourite, but have ${cards(count)} still to come.`,
    close: () => "A hard one: it all turns on their down card.",
    hide_higher: ({ ranks }) => `Hide the ${ranks[0]}, so that they do not know of your high card.`,
    show_higher: ({ ranks }) => `Show the ${ranks[1]} to look strong, and hide the ${ranks[0]}.`,
    either: () => "You have a pair, so either card will do.",
  },
});

export function describeReason(reason: Reason, _move: Move, names: Names): string | undefined {
  return sentences()[reason.code]?.({
    ranks: (reason.cards ?? []).map(rankOf),
    who: nameAt(names, reason.seat),
    count: reason.count ?? 0,
  });
}
