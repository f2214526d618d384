import { defineTexts, formatChips } from "../lib/i18n";
import type { RuleValue } from "./rules";
import { type Unit, wordingOf } from "./wording";

type ByName = Record<string, string>;

export const t = defineTexts({
  vi: {
    rules: "Luật chơi",
    presets: { standard: "Chuẩn", popular: "Phổ biến" } as ByName,
    presetHints: {
      "samloc standard": "Không ăn trắng. Cóng mất 14 lần cược; bị chặt hay thối 2 mất 20.",
      "samloc popular":
        "Có ăn trắng. Cóng hay bị chặt mất 15 lần cược; thối mỗi lá 2 hay tứ quý mất 5.",
      "xito standard": "Không được chọn lá ngửa. Người nói trước phải tố hoặc úp bài.",
      "xito popular": "Tự chọn lá ngửa, được nhường lượt, tố ít nhất một lần cược.",
    } as ByName,
    ownRules: "Luật riêng của bàn bạn.",
    adjust: "Chỉnh luật và thời gian",
    adjustUntimed: "Chỉnh luật",
    changes: (count: number) => `${count} thay đổi`,
    changedFrom: (standard: string) => `Đã đổi. Chuẩn: ${standard}`,
    on: "bật",
    off: "tắt",
    noCap: "không giới hạn",
    unit: (unit: Unit, _count: number): string =>
      ({ stakes: "lần cược", chips: "xu", percent: "%", raises: "lần", seconds: "giây" })[unit],
    outOfRange: (least: string, most: string) => `Hãy nhập một số nguyên từ ${least} đến ${most}.`,
    limitTooLow: (least: string) => `Mức tố nhiều nhất không được dưới mức tố ít nhất (${least}).`,
    isStandard: "Bàn này chơi theo luật chuẩn.",
    differences: "Khác với luật chuẩn",
  },
  en: {
    rules: "Rules",
    presets: { standard: "Standard", popular: "Popular" },
    presetHints: {
      "samloc standard":
        "No instant wins. Playing no card costs 14 stakes. Being chopped or left with 2s costs 20.",
      "samloc popular":
        "Instant wins. Playing no card or being chopped costs 15 stakes. Each 2 or quad left costs 5.",
      "xito standard": "Your up card is dealt to you, and there is no checking.",
      "xito popular": "Choose your up card, check if you like, and bet from one stake.",
    },
    ownRules: "Your own house rules.",
    adjust: "Adjust rules and time",
    adjustUntimed: "Adjust the rules",
    changes: (count) => `${count} changed`,
    changedFrom: (standard) => `Changed. Standard: ${standard}`,
    on: "on",
    off: "off",
    noCap: "no cap",
    unit: (unit, count) => (unit === "percent" ? "%" : count === 1 ? unit.slice(0, -1) : unit),
    outOfRange: (least, most) => `Enter a whole number from ${least} to ${most}.`,
    limitTooLow: (least) => `The largest bet cannot be below the smallest (${least}).`,
    isStandard: "This table plays by the standard rules.",
    differences: "Differences from standard",
  },
});

/** A rule's value in words, such as "15 stakes". */
export function valueText(key: string, value: RuleValue): string {
  const { unit, choices } = wordingOf(key);
  if (value === null) return t().noCap;
  if (typeof value === "boolean") return value ? t().on : t().off;
  if (typeof value === "string") return (choices?.[value] ?? value).toLowerCase();
  if (unit === "percent") return `${value}%`;
  return unit ? `${formatChips(value)} ${t().unit(unit, value)}` : formatChips(value);
}
