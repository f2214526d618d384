import { language } from "../lib/i18n";

/** `month` is as 2027-02. */
export function monthName(month: string): string {
  const [year, number] = month.split("-").map(Number) as [number, number];
  if (language.value === "vi") return `Tháng ${number}/${year}`;
  return new Date(year, number - 1).toLocaleString("en-GB", { month: "long", year: "numeric" });
}
