/** The coach's reasons in words. `games/samloc/coach/reasons.py` says what each code promises. */

import { rankOf } from "../../cards";
import { type Names, nameAt } from "../../game-kit";
import { defineTexts, formatPercent } from "../../lib/i18n";
import type { Move, Reason } from "../../wire";

interface Facts {
  /** The advised move and the other, such as "đánh đôi K" and "bỏ lượt". */
  move: string;
  other: string;
  /** What each of them plays, and the reason's own cards. */
  ours: string;
  theirs: string;
  set: string;
  ranks: string;
  isOverPass: boolean;
  who: string;
  count: number;
  chance: string;
  isHopeless: boolean;
  /** The move and the leads after it, in order. */
  line: string;
  /** The sets that each move leaves. */
  left: string[];
  otherLeft: string[];
}

const GROUPS = ["single", "pair", "triple", "quad"] as const;
/** What is certain has a sentence of its own, so a guess is never rounded up to that. */
const NOT_SURE = 0.99;

const terms = defineTexts({
  vi: {
    single: (rank: string) => `lá ${rank}`,
    pair: (rank: string) => `đôi ${rank}`,
    triple: (rank: string) => `sám cô ${rank}`,
    quad: (rank: string) => `tứ quý ${rank}`,
    straight: (ranks: string) => `sảnh ${ranks}`,
    play: (set: string) => `đánh ${set}`,
    pass: "bỏ lượt",
    declare: "báo sâm",
    decline: "không báo",
  },
  en: {
    single: (rank) => `the ${rank}`,
    pair: (rank) => `the pair of ${rank}s`,
    triple: (rank) => `the three ${rank}s`,
    quad: (rank) => `the four ${rank}s`,
    straight: (ranks) => `the straight ${ranks}`,
    play: (set) => `playing ${set}`,
    pass: "passing",
    declare: "declaring",
    decline: "not declaring",
  },
});

const many = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const listed = (sets: string[]) => sets.join(" · ");

const sentences = defineTexts<Record<string, (facts: Facts) => string>>({
  vi: {
    cannot_beat: ({ set }) => `Bạn không có bài chặn ${set}.`,
    only_move: () => "Bạn chỉ còn một nước để đi.",
    sure_sam: ({ line }) => `Sâm chắc ăn: đi ${line}, không ai chặn được.`,
    likely_sam: ({ line, chance }) => `Đi ${line} thì sâm thành khoảng ${chance}, đáng để báo.`,
    sam_gamble: ({ line, chance }) =>
      `Đi ${line} thì sâm chỉ thành khoảng ${chance}, nhưng bài này đánh thường còn thiệt hơn.`,
    unlikely_sam: ({ count, chance, isHopeless }) =>
      `Xếp kiểu gì cũng còn ${count} bộ có thể bị chặn, nên sâm ${isHopeless ? "gần như không thể thành" : `chỉ thành khoảng ${chance}`}.`,
    better_without: ({ chance, count }) =>
      `Sâm thành khoảng ${chance} và chỉ ăn mỗi nhà ${count} lá. Bài này đánh thường lời hơn, lại không lo đền sâm.`,
    goes_out: ({ move }) => `${move} là hết bài, bạn thắng ngay.`,
    blocks_sam: ({ who }) => `Chặn là ${who} phải đền sâm; bỏ lượt thì sâm có thể lọt.`,
    chops: ({ who, other }) => `Chặt ${who} là ăn tiền chặt ngay; ${other} thì lỡ mất.`,
    ends_on_twos: ({ other }) => `${other} là về bằng 2: thối 2, bạn phải đền.`,
    only_twos: ({ other }) =>
      `Bài chỉ còn 2 nên đằng nào cũng thối; về ngay thì mất ít hơn ${other}.`,
    leaves_twos: ({ other }) => `${other} thì bài chỉ còn 2, mà về bằng 2 là thối.`,
    sure_out: ({ line, other, isOverPass }) =>
      `Đi ${line} là chắc thắng, không ai chặn được; ${other} ${isOverPass ? "là lỡ dịp" : "thì không chắc"}.`,
    likely_out: ({ line, other, chance, isOverPass }) =>
      `Đi ${line} thì ${chance ? `khoảng ${chance} là` : "có thể"} về một mạch; ${other} ${isOverPass ? "là lỡ dịp" : "thì khó hơn hẳn"}.`,
    too_long: ({ who, ours, theirs }) =>
      `${who} chỉ còn 1 lá: không chặn được ${ours}, nhưng có thể chặn ${theirs}.`,
    guards: ({ who, other }) =>
      `${who} báo 1, nên giữ cửa bằng lá lớn nhất. Nếu ${other} mà ${who} về ngay thì bạn phải đền.`,
    two_in_time: ({ who, count, other }) =>
      `${who} chỉ còn ${count} lá: ra 2 ngay kẻo thối; ${other} thì vẫn ôm 2.`,
    stops: ({ who, count }) =>
      `${who} chỉ còn ${count} lá. Bạn bỏ lượt thì ${who} có thể được đi tiếp.`,
    sheds_two: ({ other, count }) =>
      `Ra 2 bây giờ cho khỏi thối. Nếu ${other} mà có người về trước, bạn mất thêm ${count} lá.`,
    keeps_two: ({ set, other }) => `Giữ ${set} để giành lượt đi về sau; ${other} bây giờ là phí.`,
    avoids_frozen: () => "Ra được bài là hết lo cóng; bỏ lượt thì vẫn có thể bị cóng.",
    keeps_set: ({ other, set, move, left, otherLeft }) =>
      left.length < otherLeft.length
        ? `${other} là xé ${set}, bài còn ${otherLeft.length} bộ; ${move} thì chỉ còn ${left.length}.`
        : `${other} là xé ${set}, mà bài vẫn còn ${otherLeft.length} bộ.`,
    fewer_sets: ({ move, other, left, otherLeft }) =>
      `${move} thì bài gọn lại còn ${left.length} bộ (${listed(left)}); ${other} thì còn ${otherLeft.length}.`,
    sheds_loose: ({ move, other, ranks }) =>
      `${move} thì còn ít rác hơn; ${other} thì kẹt lại lá ${ranks}, không vào đôi hay sảnh nào.`,
    sheds_more: ({ move, other }) =>
      `${move} bớt được nhiều lá hơn ${other}, có thua cũng nhẹ hơn.`,
    unbeatable: ({ ours, theirs, isOverPass }) =>
      `Không ai chặn được ${ours}, nên bạn được đi tiếp; ${isOverPass ? "bỏ lượt là nhường lượt đi" : `${theirs} thì có thể bị chặn`}.`,
    plays_for_lead: ({ ours, chance }) =>
      `Khoảng ${chance} là không ai chặn được ${ours} và bạn được đi tiếp; bỏ lượt là nhường lượt đi.`,
    weakest_last: ({ ours, theirs, line }) =>
      `${ours} khó bị chặn hơn ${theirs}. Để ${theirs} về cuối, lúc đó nhỏ cũng không sao: ${line}.`,
    harder_to_beat: ({ ours, theirs }) =>
      `${ours} khó bị chặn hơn ${theirs}, nên họ khó ra bài hơn và bạn dễ được đi tiếp hơn.`,
    lowest_answer: ({ ours, set }) => `${ours} là đủ chặn; để dành ${set} lớn hơn cho lúc sau.`,
    low_first: ({ ours, set }) => `Tẩy ${ours} trước; giữ ${set} lớn hơn để sau còn chặn được.`,
    saves_best: ({ other }) =>
      `${other} là mất bài lớn nhất; để dành mà giành lượt đi lúc cần hơn.`,
    close: ({ move, other, left }) =>
      `${move} hay ${other} cũng gần như nhau.${left.length ? ` Bài còn lại: ${listed(left)}.` : ""}`,
    leaves: ({ move, other, left, otherLeft }) =>
      `${move} thì bài còn ${listed(left)}; ${other} thì còn ${listed(otherLeft)}, khó đi hơn.`,
    on_average: ({ move, other }) => `Tính trung bình nhiều ván, ${move} có lợi hơn ${other}.`,
  },
  en: {
    cannot_beat: ({ set }) => `Nothing in your hand beats ${set}.`,
    only_move: () => "You have no other move.",
    sure_sam: ({ line }) => `A sure sâm: nobody can stop ${line}.`,
    likely_sam: ({ line, chance }) => `Playing ${line}, the sâm holds about ${chance} of the time.`,
    sam_gamble: ({ line, chance }) =>
      `Playing ${line}, the sâm holds only about ${chance} of the time, but this hand does worse without it.`,
    unlikely_sam: ({ count, chance, isHopeless }) =>
      `However you split the hand, ${many(count, "set")} could be beaten, so the sâm ${isHopeless ? "almost never holds" : `holds only about ${chance} of the time`}.`,
    better_without: ({ chance, count }) =>
      `The sâm holds about ${chance} of the time, for only ${many(count, "stake")} a player. This hand earns more without it.`,
    goes_out: ({ move }) => `${move} empties your hand, and you win.`,
    blocks_sam: ({ who }) => `Block it, and ${who} pays for the sâm. Pass, and it may get through.`,
    chops: ({ who, other }) => `Chopping ${who} is paid at once, and ${other} misses that.`,
    ends_on_twos: ({ other }) => `${other} goes out on a 2 (thối 2), and you pay.`,
    only_twos: ({ other }) =>
      `You cannot win with only 2s, and going out now costs less than ${other}.`,
    leaves_twos: ({ other }) => `${other} leaves only 2s, and you cannot win on a 2.`,
    sure_out: ({ line, other }) => `Nobody can stop ${line}, while ${other} is no sure win.`,
    likely_out: ({ line, other, chance }) =>
      `${line} ${chance ? `goes out in one run about ${chance} of the time` : "may go out in one run"}. That is clearly less likely after ${other}.`,
    too_long: ({ who, ours, theirs }) =>
      `${who} has one card, which cannot beat ${ours} but may beat ${theirs}.`,
    guards: ({ who, other }) =>
      `${who} has one card, so guard with your highest. If ${other} lets them out, you pay for the others.`,
    two_in_time: ({ who, count, other }) =>
      `${who} is down to ${many(count, "card")}, so shed your 2 now: ${other} leaves it to be fined.`,
    stops: ({ who, count }) =>
      `${who} is down to ${many(count, "card")}, and may lead next if you pass.`,
    sheds_two: ({ other, count }) =>
      `Shed your 2 now. After ${other}, it costs ${many(count, "stake")} more if somebody goes out.`,
    keeps_two: ({ set, other }) => `Keep ${set} to win the lead later, instead of ${other} now.`,
    avoids_frozen: () => "Once you have played, you cannot be frozen (cóng). After a pass you can.",
    keeps_set: ({ other, set, move, left, otherLeft }) =>
      left.length < otherLeft.length
        ? `${other} breaks up ${set} and leaves ${otherLeft.length} sets, while ${move} leaves ${left.length}.`
        : `${other} breaks up ${set}, and still leaves ${many(otherLeft.length, "set")}.`,
    fewer_sets: ({ move, other, left, otherLeft }) =>
      `${move} leaves ${many(left.length, "set")} (${listed(left)}), while ${other} leaves ${otherLeft.length}.`,
    sheds_loose: ({ move, other, ranks }) =>
      `${move} leaves fewer loose cards: after ${other}, no pair or straight takes your ${ranks}.`,
    sheds_more: ({ move, other }) =>
      `${move} sheds more cards than ${other}, so a loss costs less.`,
    unbeatable: ({ ours, theirs, isOverPass }) =>
      `Nobody can beat ${ours}, so you lead next, while ${isOverPass ? "a pass gives the lead away" : `${theirs} can be beaten`}.`,
    plays_for_lead: ({ ours, chance }) =>
      `About ${chance} of the time nobody can beat ${ours}, and you lead next. A pass gives the lead away.`,
    weakest_last: ({ ours, theirs, line }) =>
      `${ours} is harder to beat. Keep ${theirs} for last, when its rank no longer matters: ${line}.`,
    harder_to_beat: ({ ours, theirs }) =>
      `Fewer hands beat ${ours} than ${theirs}, so you are likelier to lead next.`,
    lowest_answer: ({ ours, set }) => `${ours} will do, so save ${set}, which ranks higher.`,
    low_first: ({ ours, set }) => `Shed ${ours} first, and keep ${set} to beat something later.`,
    saves_best: ({ other }) => `${other} spends your highest rank. Save it to win a later lead.`,
    close: ({ move, other, left }) =>
      `${move} and ${other} are close.${left.length ? ` You are left with ${listed(left)}.` : ""}`,
    leaves: ({ move, other, left, otherLeft }) =>
      `${move} leaves ${listed(left)}, which plays better than ${listed(otherLeft)} after ${other}.`,
    on_average: ({ move, other }) => `Over many deals, ${move} does better than ${other}.`,
  },
});

function nameOfSet(cards: string[] = []): string {
  const ranks = cards.map(rankOf);
  if (ranks.some((rank) => rank !== ranks[0])) return terms().straight(ranks.join("-"));
  return terms()[GROUPS[ranks.length - 1] ?? "single"](ranks[0] ?? "");
}

function nameOfMove({ verb, cards }: Move): string {
  const isPlain = verb === "pass" || verb === "declare" || verb === "decline";
  return isPlain ? terms()[verb] : terms().play(nameOfSet(cards));
}

/** A set is never split across two lines. */
const spelt = (cards: string[]) => cards.map(rankOf).join("\u00a0");

export function describeReason(reason: Reason, move: Move, names: Names): string | undefined {
  const { cards = [], line = [], other_line = [] } = reason;
  const against = reason.against ?? move;
  const sentence = sentences()[reason.code]?.({
    move: nameOfMove(move),
    other: nameOfMove(against),
    ours: nameOfSet(move.cards),
    theirs: nameOfSet(against.cards),
    set: nameOfSet(cards),
    ranks: cards.map(rankOf).join(", "),
    isOverPass: against.verb === "pass",
    who: nameAt(names, reason.seat),
    count: reason.count ?? 0,
    chance:
      typeof reason.chance === "number" ? formatPercent(Math.min(reason.chance, NOT_SURE)) : "",
    isHopeless: (reason.chance ?? 0) < 0.01,
    line: [...(move.cards?.length ? [move.cards] : []), ...line].map(spelt).join(" → "),
    left: line.map(spelt),
    otherLeft: other_line.map(spelt),
  });
  // A player's name keeps its own spelling.
  const isNamed = reason.seat != null && sentence?.startsWith(nameAt(names, reason.seat));
  return sentence && !isNamed ? sentence.charAt(0).toUpperCase() + sentence.slice(1) : sentence;
}
