import { cardName } from "../../cards";
import { chipsWord, nameAt } from "../../game-kit";
import { defineTexts, formatChips } from "../../lib/i18n";
import type { Payment, XiToEvent, XiToView } from "../../wire";
import { t as words } from "./texts";

/** Pots are numbered from the main pot, which is 0. */
export const potName = (number: number) => (number ? words().sidePot(number) : words().mainPot);

const t = defineTexts({
  vi: {
    choose: (who: string) => `${who} đã chọn lá ngửa`,
    up: (who: string) => `${who} có lá ngửa`,
    check: (who: string) => `${who} xem`,
    bet: (who: string, chips: string) => `${who} tố ${chips}`,
    call: (who: string, chips: string) => `${who} theo ${chips}`,
    raise: (who: string, chips: string) => `${who} tố thêm ${chips}`,
    fold: (who: string) => `${who} úp bài`,
    refund: (who: string, chips: string) => `${who} nhận lại ${chips} ${chipsWord()} không ai theo`,
    showdown: (who: string, hand: string) => `${who} lật tẩy, có ${hand}:`,
    shown: (who: string, card: string, hand: string) => `${who} khoe lá tẩy ${card}, có ${hand}.`,
    win: (who: string, chips: string, pot: string) => `${who} ăn ${pot}: ${chips} ${chipsWord()}`,
  },
  en: {
    choose: (who: string) => `${who} has chosen an up card`,
    up: (who: string) => `${who} gets`,
    check: (who: string) => `${who} checks`,
    bet: (who: string, chips: string) => `${who} bets ${chips}`,
    call: (who: string, chips: string) => `${who} calls ${chips}`,
    raise: (who: string, chips: string) => `${who} raises by ${chips}`,
    fold: (who: string) => `${who} folds`,
    refund: (who: string, chips: string) => `${who} takes back ${chips} that nobody called`,
    showdown: (who: string, hand: string) => `${who} shows ${hand}:`,
    shown: (who, card, hand) => `${who} shows their down card, the ${card}: ${hand}.`,
    win: (who: string, chips: string, pot: string) => `${who} takes ${chips} (${pot})`,
  },
});

export function describeEnding({ log, seats }: XiToView, names: readonly string[]): string {
  const [winner = 0, ...sideWinners] = log.filter((it) => it.kind === "win").map((it) => it.seat);
  const who = nameAt(names, winner);
  const hand = seats[winner]?.hand;
  if (!hand || !log.some(({ kind }) => kind === "showdown")) return words().winsUnseen(who);
  const others = new Set(sideWinners.filter((seat) => seat !== winner));
  const sidePots = [...others].map((seat) => {
    const numbers = sideWinners.flatMap((each, index) => (each === seat ? index + 1 : []));
    return words().takesSidePots(nameAt(names, seat), numbers);
  });
  return [words().winsWith(who, words().hands[hand].toLowerCase()), ...sidePots].join(" ");
}

export function describeEvent(event: XiToEvent, view: XiToView, names: readonly string[]): string {
  const { kind, seat, chips = 0, all_in } = event;
  const hand = words().hands[view.seats[seat]?.hand ?? "high_card"].toLowerCase();
  const wins = view.log.filter((it) => it.kind === "win");
  const pot = wins.length > 1 ? potName(wins.indexOf(event)) : words().pot;
  const description = t()[kind](
    nameAt(names, seat),
    kind === "showdown" ? hand : formatChips(chips),
    pot.toLowerCase(),
  );
  return all_in ? `${description} (${words().allIn.toLowerCase()})` : description;
}

export function describeShown({ seats }: XiToView, seat: number, names: readonly string[]): string {
  const { down = [], hand } = seats[seat] ?? {};
  const kind = words().hands[hand ?? "high_card"].toLowerCase();
  return t().shown(nameAt(names, seat), down.map(cardName).join(", "), kind);
}

/** These are plain to see on the mat, so one phrase will do for all seats. */
export const describeRound = ({ kind }: XiToEvent) =>
  kind === "up" || kind === "showdown" ? words().rounds[kind] : undefined;

export const describePayment = ({ count }: Payment) => potName(count);
