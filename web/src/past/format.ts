import { formatChips, language } from "../i18n";
import { t } from "./texts";

const dateFormat = (options: Intl.DateTimeFormatOptions) => (unixSeconds: number) =>
  new Date(unixSeconds * 1000).toLocaleString(language.value === "vi" ? "vi" : "en-GB", options);

export const formatDay = dateFormat({ dateStyle: "full" });
export const formatDate = dateFormat({ day: "numeric", month: "numeric", year: "numeric" });
export const formatTime = dateFormat({ timeStyle: "short" });

export const formatNet = (chips: number) =>
  `${chips > 0 ? "+" : chips < 0 ? "−" : ""}${formatChips(Math.abs(chips))}`;

/** A player who has deleted their account has no name. */
export const nameOf = ({ name }: { name: string }) => name || t().anonymous;
