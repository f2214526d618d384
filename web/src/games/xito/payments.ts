import type { DescribePayment } from "../../game-kit/descriptor";
import { t } from "./texts";

/** Pots are numbered from the main pot, which is 0. */
export const potName = (number: number) => (number ? t().sidePot(number) : t().mainPot);

export const describePayment: DescribePayment = ({ count }) => potName(count);
