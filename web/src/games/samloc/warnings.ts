/** What a risky move would cost under this table's rules. */

import { chipsWord, type Names, nameAt } from "../../game-kit";
import { sum } from "../../lib/amounts";
import { defineTexts, formatChips, language } from "../../lib/i18n";
import type { Caution, SamLocView } from "../../wire";
import { HAND_SIZE } from "./fairDeal";

const t = defineTexts({
  vi: {
    price: (stakes: number, chips: string) => `${stakes} lá (${chips} ${chipsWord()})`,
    sam: "Bạn phải đánh hết 10 lá mà không bị chặn lần nào.",
    failedSam: {
      blocker: (price: string) =>
        `Nếu hỏng, bạn đền ${price}: bị chặn thì trả hết cho người chặn, về bằng 2 thì chia cho cả làng.`,
      table: (price: string) =>
        `Bị chặn hoặc về bằng 2 thì bạn đền ${price}, chia đều cho cả làng.`,
      opponent: (price: string) => `Bị chặn hoặc về bằng 2 thì bạn đền ${price}.`,
    },
    firstToDeclare: "Ai báo trước thì được sâm.",
    firstInOrder: "Bạn được ưu tiên nhất, nên báo là được sâm.",
    laterInOrder: (ahead: string) =>
      `Nếu ${ahead} cũng báo thì họ được ưu tiên, và lời báo của bạn không bị phạt.`,
    breach: (next: string) => `${next} đã báo 1 mà bạn không ra lá lớn nhất.`,
    foul: {
      cards: (next: string, price: string) =>
        `Nếu ${next} về ngay sau đó, bạn phải đền bài cho các nhà khác: thêm ${price}.`,
      everything: (next: string, price: string) =>
        `Nếu ${next} về ngay sau đó, bạn phải đền làng: thêm ${price} tiền bài và cóng của các nhà khác, cùng mọi tiền thối của họ.`,
    },
    mayGoOut: (next: string) => `${next} có thể về ngay sau đó.`,
    leavesOnlyTwos: "Đánh xong bạn chỉ còn 2, mà về bằng 2 thì không thắng.",
    outOnTwos: "Về bằng 2 là thối 2: bạn không thắng.",
    toEach: (price: string) => `Bạn phải đền mỗi nhà ${price}.`,
    forCardsPlayed: (price: string) =>
      `Mỗi nhà đã đánh mấy lá thì bạn đền mấy lá, hiện là ${price}.`,
  },
  en: {
    price: (_, chips) => `${chips} ${chipsWord()}`,
    sam: "You must play all ten cards without being beaten once.",
    failedSam: {
      blocker: (price) =>
        `If you fail, you pay ${price}: all to whoever beats you, or shared by everybody if you finish on 2s.`,
      table: (price) => `If you are beaten or finish on 2s, you pay ${price}, shared by everybody.`,
      opponent: (price) => `If you are beaten or finish on 2s, you pay ${price}.`,
    },
    firstToDeclare: "The first to declare has the sâm.",
    firstInOrder: "You come first in the order, so the sâm is yours if you declare.",
    laterInOrder: (ahead) =>
      `If ${ahead} declares too, the sâm is theirs, and declaring costs you nothing.`,
    breach: (next) => `${next} has one card left, and you are holding back your highest.`,
    foul: {
      cards: (next, price) =>
        `If ${next} goes out next, you also pay for the others' cards: ${price}.`,
      everything: (next, price) =>
        `If ${next} goes out next, you pay for everybody (đền làng): ${price} for the others' cards and cóng, and all their thối on top.`,
    },
    mayGoOut: (next) => `${next} may go out next.`,
    leavesOnlyTwos: "This leaves you only 2s, and going out on them does not win.",
    outOnTwos: "Going out on 2s is thối 2: you do not win.",
    toEach: (price) => `You would pay each opponent ${price}.`,
    forCardsPlayed: (price) =>
      `You would pay a stake for each card that the others have played, ${price} so far.`,
  },
});

const priceOf = (stakes: number, { stake }: SamLocView) =>
  t().price(stakes, formatChips(stakes * stake));

/** Every seat in playing order, starting at `first`. */
const seatsFrom = (first: number, { counts }: SamLocView) =>
  counts.map((_, step) => (first + step) % counts.length);

function whoHasTheSam(view: SamLocView, names: Names): string {
  if (view.rules.sam_priority === "first") return t().firstToDeclare;
  const order = seatsFrom(view.first, view);
  const ahead = order.slice(0, order.indexOf(view.seat ?? 0)).map((seat) => nameAt(names, seat));
  if (!ahead.length) return t().firstInOrder;
  return t().laterInOrder(
    new Intl.ListFormat(language.value, { type: "disjunction" }).format(ahead),
  );
}

export function samWarning(view: SamLocView, names: Names): string {
  const opponents = view.counts.length - 1;
  const failure = t().failedSam[opponents > 1 ? view.rules.failed_sam_pays : "opponent"];
  const price = priceOf(view.rules.sam * opponents, view);
  return `${t().sam} ${failure(price)} ${whoHasTheSam(view, names)}`;
}

/** The others' 2s and fours of a kind are hidden, so the price leaves out their thối. */
function foulCost(view: SamLocView, next: string, otherLosers: number[]): string {
  if (!otherLosers.length) return t().mayGoOut(next);
  const { foul_pays, frozen } = view.rules;
  const debts = otherLosers.map((seat) => {
    const cards = view.counts[seat] ?? 0;
    return foul_pays === "everything" && cards === HAND_SIZE ? frozen : cards;
  });
  return t().foul[foul_pays](next, priceOf(sum(debts), view));
}

function twosCost(view: SamLocView, opponents: number[]): string {
  const fixed = view.declarer === null ? view.rules.out_on_twos : view.rules.sam;
  if (fixed !== null) return fixed ? t().toEach(priceOf(fixed, view)) : "";
  const played = opponents.map((seat) => HAND_SIZE - (view.counts[seat] ?? 0));
  return t().forCardsPlayed(priceOf(sum(played), view));
}

export function cautionWarning({ reason }: Caution, view: SamLocView, names: Names): string {
  const opponents = seatsFrom(view.seat ?? 0, view).slice(1);
  if (reason === "breach") {
    const next = nameAt(names, opponents[0]);
    return `${t().breach(next)} ${foulCost(view, next, opponents.slice(1))}`;
  }
  const danger = reason === "out_on_twos" ? t().outOnTwos : t().leavesOnlyTwos;
  return `${danger} ${twosCost(view, opponents)}`.trim();
}
