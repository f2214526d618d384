/** The coach's reasons in words. `games/samloc/coach/reasons.py` says what each code promises. */

import { rankOf } from "../../cards/notation";
import { type Names, nameAt } from "../../game-kit/descriptor";
import { defineTexts } from "../../lib/i18n";
import type { Move, Reason } from "../../wire";

type Kind = "single" | "pair" | "triple" | "quad" | "straight" | "twos";

interface Facts {
  /** The reason's cards, as a set. */
  set: string;
  who: string;
  count: number;
  /** What the move plays. */
  kind: Kind;
}

const GROUPS = ["single", "pair", "triple", "quad"] as const;

const sets = defineTexts({
  vi: {
    single: (rank: string) => `lá ${rank}`,
    pair: (rank: string) => `đôi ${rank}`,
    triple: (rank: string) => `sám cô ${rank}`,
    quad: (rank: string) => `tứ quý ${rank}`,
    straight: (ranks: string) => `sảnh ${ranks}`,
  },
  en: {
    single: (rank) => `the ${rank}`,
    pair: (rank) => `the pair of ${rank}s`,
    triple: (rank) => `the three ${rank}s`,
    quad: (rank) => `the four ${rank}s`,
    straight: (ranks) => `the straight ${ranks}`,
  },
});

const NOBODY_VI: Record<Kind, string> = {
  single: "còn lá lớn hơn",
  pair: "còn đôi lớn hơn",
  triple: "còn sám cô lớn hơn",
  quad: "còn tứ quý lớn hơn",
  straight: "còn sảnh chặn được",
  twos: "chặt được",
};

const NOBODY_EN: Record<Kind, string> = {
  single: "has a higher card",
  pair: "has a higher pair",
  triple: "has a higher triple",
  quad: "has a higher four of a kind",
  straight: "has a straight that beats it",
  twos: "can chop it",
};

const sentences = defineTexts<Record<string, (facts: Facts) => string>>({
  vi: {
    sure_sam: () => "Sâm chắc ăn: có cách đi hết bài mà không ai chặn được.",
    one_risk: ({ set }) => `Chỉ cần ${set} đi lọt là thắng sâm.`,
    short_sam: ({ count }) => `Bài gọn, chỉ ${count} lượt là đi hết.`,
    risky_sam: ({ count }) => `Xếp kiểu gì cũng còn ${count} bộ có thể bị chặn.`,
    cheap_sam: ({ count }) => `Sâm ở bàn này chỉ ăn mỗi nhà ${count} lá.`,
    weakest_last: ({ set }) => `Giữ ${set} để về: bộ cuối không sợ bị chặn.`,
    blocks_sam: ({ who }) => `Chặn được là ${who} phải đền sâm.`,
    goes_out: () => "Đánh là hết bài, bạn thắng.",
    only_twos: () => "Bài chỉ còn 2, đằng nào cũng không thắng được.",
    chops: ({ who }) => `Có tứ quý thì chặt ${who} ngay.`,
    guards: ({ who }) => `${who} báo 1, nên đánh lá lớn nhất để giữ cửa.`,
    then_out: ({ set }) => `Không ai chặn được, rồi bạn về bằng ${set}.`,
    two_before_last: ({ set }) => `Đánh 2 trước rồi về bằng ${set}, kẻo thối 2.`,
    too_long: ({ who }) => `${who} chỉ còn 1 lá nên không chặn được bộ này.`,
    sheds_two: ({ who, count }) => `${who} chỉ còn ${count} lá: đánh 2 đi kẻo thối.`,
    unbeatable: ({ kind }) => `Không ai ${NOBODY_VI[kind]}, nên bạn được đi tiếp.`,
    only_quads: () => "Đánh 2 để giành lượt đi: chỉ tứ quý mới chặt được.",
    one_set_left: ({ set }) => `Đánh xong chỉ còn ${set} là về.`,
    avoids_frozen: () => "Ra được bài là hết lo bị cóng.",
    keeps_stopper: ({ set }) => `Đánh nhỏ trước, giữ ${set} để chặn lại.`,
    loose_card: () => "Tẩy lá rác: nó không vào đôi hay sảnh nào.",
    longest: ({ count }) => `Đi bộ dài nhất, bớt ngay ${count} lá.`,
    lowest_answer: () => "Chặn vừa đủ, để dành bài lớn hơn.",
    lowest_first: () => "Đang được đi trước thì tẩy bài nhỏ nhất đi.",
    fewer_sets: ({ count }) => `Không phải xé bộ, mà bài gọn lại còn ${count} bộ.`,
    sets_left: ({ count }) => `Đánh xong, bài bạn còn ${count} bộ.`,
    cannot_beat: ({ set }) => `Bạn không có bài chặn ${set}.`,
    avoids_last_two: () => "Chặn thì phải về bằng 2, thành ra thối 2.",
    keeps_two: () => "Giữ 2 để chặn lúc cần hơn.",
    keeps_set: ({ set }) => `Đừng xé ${set} ra để chặn.`,
    saves_cards: ({ set }) => `Chưa vội chặn, để dành ${set} cho vòng sau.`,
  },
  en: {
    sure_sam: () => "A sure sâm: there is a way out that nobody can beat.",
    one_risk: ({ set }) => `The sâm is yours if ${set} gets through.`,
    short_sam: ({ count }) => `This hand goes out in just ${count} plays.`,
    risky_sam: ({ count }) =>
      `However you split the hand, ${count} ${count === 1 ? "set" : "sets"} could be beaten.`,
    cheap_sam: ({ count }) =>
      `A sâm here pays only ${count} ${count === 1 ? "stake" : "stakes"} a player.`,
    weakest_last: ({ set }) => `Keep ${set} for last, when it is too late to beat it.`,
    blocks_sam: ({ who }) => `Block it, and ${who} pays for the sâm.`,
    goes_out: () => "It empties your hand, and you win.",
    only_twos: () => "You hold only 2s, so you cannot win either way.",
    chops: ({ who }) => `Chop ${who} with your four of a kind.`,
    guards: ({ who }) => `${who} has one card left, so guard with your highest.`,
    then_out: ({ set }) => `Nobody can beat it, and then you go out on ${set}.`,
    two_before_last: ({ set }) => `Never end on a 2: play it now, and go out on ${set}.`,
    too_long: ({ who }) => `${who} has only one card, and so cannot beat it.`,
    sheds_two: ({ who, count }) =>
      `${who} is down to ${count === 1 ? "one card" : `${count} cards`}, so play your 2 while you can.`,
    unbeatable: ({ kind }) => `Nobody ${NOBODY_EN[kind]}, so you lead next.`,
    only_quads: () => "Play for the lead: only four of a kind can chop it.",
    one_set_left: ({ set }) => `That leaves only ${set} to go out on.`,
    avoids_frozen: () => "Once you have played a card, you cannot be frozen (cóng).",
    keeps_stopper: ({ set }) => `Play low, and keep ${set} to take the round back.`,
    loose_card: () => "Shed a loose card: it fits no pair or straight.",
    longest: ({ count }) => `Your longest set sheds ${count} cards at once.`,
    lowest_answer: () => "Beat it as cheaply as you can, and save the higher cards.",
    lowest_first: () => "Use the lead to get rid of your lowest cards.",
    fewer_sets: ({ count }) =>
      `It is a whole set, so you are down from ${count + 1} sets to ${count}.`,
    sets_left: ({ count }) => `That leaves you ${count} ${count === 1 ? "set" : "sets"} to play.`,
    cannot_beat: ({ set }) => `Nothing in your hand beats ${set}.`,
    avoids_last_two: () => "Beating it would have you end on a 2 (thối 2).",
    keeps_two: () => "Keep your 2 for when it matters more.",
    keeps_set: ({ set }) => `Do not break up ${set} to beat it.`,
    saves_cards: ({ set }) => `No hurry: save ${set} for a later round.`,
  },
});

const kindOf = (ranks: string[]) =>
  ranks.every((rank) => rank === ranks[0]) ? (GROUPS[ranks.length - 1] ?? "single") : "straight";

function nameOfSet(ranks: string[]): string {
  const kind = kindOf(ranks);
  return sets()[kind](kind === "straight" ? ranks.join("-") : (ranks[0] ?? ""));
}

export function describeReason(reason: Reason, move: Move, names: Names): string | undefined {
  const played = (move.cards ?? []).map(rankOf);
  return sentences()[reason.code]?.({
    set: nameOfSet((reason.cards ?? []).map(rankOf)),
    who: nameAt(names, reason.seat),
    count: reason.count ?? 0,
    kind: played.every((rank) => rank === "2") ? "twos" : kindOf(played),
  });
}
