import { language } from "../lib/i18n";
import { t } from "./texts";

export const USUAL_TIME_ZONE = "Asia/Ho_Chi_Minh";

/** Chrome still calls Vietnam's time by this name. */
const OLDER_NAME = "Asia/Saigon";

/** Vietnam's comes first, then this device's and the club's own, then every other. */
export function timeZones(chosen: string): string[] {
  const here = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const zones = new Set([USUAL_TIME_ZONE, here, chosen, ...Intl.supportedValuesOf("timeZone")]);
  return [...zones].filter((zone) => zone !== OLDER_NAME || zone === chosen);
}

export const timeZoneName = (zone: string) =>
  zone === USUAL_TIME_ZONE ? t().usualTimeZone : zone.replaceAll("_", " ");

/** `month` is as 2027-02. */
export function monthName(month: string): string {
  const [year, number] = month.split("-").map(Number) as [number, number];
  if (language.value === "vi") return `Tháng ${number}/${year}`;
  return new Date(year, number - 1).toLocaleString("en-GB", { month: "long", year: "numeric" });
}
