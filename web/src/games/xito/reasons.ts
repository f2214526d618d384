import type { TellReason } from "../game";
import { t } from "./texts";

/** Pots are numbered from the main pot, which is 0. */
export const potName = (number: number) => (number ? t().sidePot(number) : t().mainPot);

export const tellReason: TellReason = ({ count }) => potName(count);
