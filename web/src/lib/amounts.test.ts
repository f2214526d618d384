import { expect, test } from "vitest";
import { readAmount } from "./amounts";

const WRITINGS: Record<string, string[]> = {
  0: ["0", "0k"],
  7: ["7", "007", " 7\n"],
  500: ["0.5k", "0,500k"],
  1100: ["1.1k"],
  1500: ["1.5k", "1,5k", "1,50K", "1k5", "1k500"],
  5000: ["5000", "5.000", "5,000", "5 000", "5\u00a0000", "5\u202f000", "５．０００", "５Ｋ"],
  50000: ["50k", "50K", "50 k", "50 nghìn", "50 nghìn".normalize("NFD"), "50ngan"],
  1250000: ["1.250.000", "1,250,000", "1,25tr", "1tr250", "1250k", "1 250k", "1.25M"],
  2000000: ["2tr", "2 Triệu"],
  empty: ["", " \u00a0"],
  negative: ["-500", "−500", "- 5k", "－５"],
  fraction: ["5.5", "5,5", "5.00", "5.", "0.500", "5.0000", "1.000,000", "5000.000", "1.2345k"],
  ambiguous: ["1.500k", "1,250tr", "2k50"],
  unreadable: ["k", "5kk", "5 00", "1e3", "0x10", "5²", "+5", "5-", "5đ", "1.5k2", ".5", "٥"],
};

test.each(Object.entries(WRITINGS))("what is read as %s", (meaning, writings) => {
  const read = writings.map((text) => [text, String(readAmount(text))]);
  expect(read).toEqual(writings.map((text) => [text, meaning]));
});

/** Park and Miller's generator. Each call gives a whole number below `bound`. */
function drawsFrom(seed: number) {
  let state = seed;
  return (bound: number) => {
    state = (state * 48_271) % 2_147_483_647;
    return state % bound;
  };
}

test("a number is read back however a locale groups it, or shortens it to thousands", () => {
  const draw = drawsFrom(1);
  const formats = ["vi", "en", "fr", "de", "ru", "en-u-nu-fullwide"].map(
    (locale) => new Intl.NumberFormat(locale),
  );
  for (let round = 0; round < 2000; round++) {
    const amount = draw(10 ** (1 + draw(9)));
    for (const format of formats) expect(readAmount(format.format(amount))).toBe(amount);
    const thousands = String(amount / 100).replace(".", draw(2) ? "." : ",");
    expect(readAmount(`${thousands}k`), thousands).toBe(amount * 10);
  }
});

test("whatever is typed, it is refused or read with the digits that it has and no others", () => {
  const draw = drawsFrom(2);
  const keys = [..."00000123459.., -+ekx", "tr"];
  const core = (digits: string) => digits.replace(/\D/g, "").replace(/^0+|0+$/g, "");
  let accepted = 0;
  for (let round = 0; round < 20_000; round++) {
    const text = Array.from({ length: 1 + draw(7) }, () => keys[draw(keys.length)]).join("");
    const amount = readAmount(text);
    if (typeof amount === "string") continue;
    accepted++;
    expect(Number.isSafeInteger(amount), text).toBe(true);
    expect(text).not.toMatch(/[-+ex]/);
    expect(core(String(amount)), text).toBe(core(text));
    // Without a word, a mark can only part the thousands.
    if (!/k|tr/.test(text)) {
      expect(amount, text).toBe(Number(text.replace(/\D/g, "")));
      expect(text.trim()).not.toMatch(/\D(?!\d{3}(\D|$))/);
    }
  }
  expect(accepted).toBeGreaterThan(2000);
});
