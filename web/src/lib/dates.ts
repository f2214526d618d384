import { language } from "./i18n";

const dateFormat = (options: Intl.DateTimeFormatOptions) => (unixSeconds: number) =>
  new Date(unixSeconds * 1000).toLocaleString(language.value === "vi" ? "vi" : "en-GB", options);

export const formatDay = dateFormat({ dateStyle: "full" });
export const formatDate = dateFormat({ day: "numeric", month: "numeric", year: "numeric" });
export const formatTime = dateFormat({ timeStyle: "short" });

/** `day` is as 2027-02-06, and is the same day wherever the reader is. */
export const formatCalendarDay = (day: string) =>
  dateFormat({ day: "numeric", month: "numeric", timeZone: "UTC" })(Date.parse(day) / 1000);

/** Such as 0:09 or 1:05:00. */
export function clockText(seconds: number): string {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const [first, ...rest] = [...(hours ? [hours] : []), minutes, seconds % 60];
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}

export const USUAL_TIME_ZONE = "Asia/Ho_Chi_Minh";

export const timeZoneName = (zone: string) =>
  zone === USUAL_TIME_ZONE ? "Hà Nội (GMT+7)" : zone.replaceAll("_", " ");
