/** Reads a whole number as people write it in Vietnamese or English. It never guesses. */

export type AmountFault = "empty" | "negative" | "fraction" | "ambiguous" | "unreadable";

/** How many zeros each word stands for. */
const ZEROS: Record<string, number> = {
  ...{ k: 3, nghìn: 3, nghin: 3, ngàn: 3, ngan: 3 },
  ...{ tr: 6, triệu: 6, trieu: 6, m: 6 },
};

const PARTS = new RegExp(`^(\\d[\\d., ]*?) ?(?:(${Object.keys(ZEROS).join("|")})(\\d*))?$`);
const WHOLE = /^(?:\d+|[1-9]\d{0,2}([., ])\d{3}(?:\1\d{3})*)$/;
const DECIMAL = /^(\d+)[.,](\d+)$/;

/** Not NFKC, which would also make 52 of 5². */
const tidied = (typed: string) =>
  typed
    .normalize("NFC")
    .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();

/** Moves the point in the digits themselves, since 1.1 * 1000 is not quite 1100. */
const shifted = (whole: string, decimals: string, zeros: number) =>
  decimals.length > zeros ? "fraction" : Number(whole + decimals.padEnd(zeros, "0"));

export function readAmount(typed: string): number | AmountFault {
  const text = tidied(typed);
  if (!text) return "empty";
  if (/^[-−–] ?\d/.test(text)) return "negative";
  const [, number, word = "", tail = ""] = PARTS.exec(text) ?? [];
  if (!number) return "unreadable";
  const zeros = ZEROS[word] ?? 0;
  const [, whole, decimals] = DECIMAL.exec(number) ?? [];
  if (whole && decimals && word) {
    if (tail) return "unreadable";
    // 1.500k is a million and a half to some, and fifteen hundred to others.
    return WHOLE.test(number) ? "ambiguous" : shifted(whole, decimals, zeros);
  }
  if (!WHOLE.test(number)) return /[.,]/.test(number) ? "fraction" : "unreadable";
  // 2k5 and 2k500 are 2,500, but 2k50 may be that or 2,050.
  if (![0, 1, 3].includes(tail.length)) return "ambiguous";
  return shifted(number.replace(/\D/g, ""), tail, zeros);
}

export const sum = (numbers: number[]) => numbers.reduce((total, each) => total + each, 0);
