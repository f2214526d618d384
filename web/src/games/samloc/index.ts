import type { SamLocView } from "../../wire";
import { type GameUi, nameAt } from "../game";
import { Controls } from "./Controls";
import { Centre, Holding, Shown } from "./pieces";
import { tellReason } from "./reasons";
import { t } from "./texts";
import "./samloc.css";

function tellEnding({ ending }: SamLocView, names: readonly string[]): string {
  if (!ending) return "";
  const who = nameAt(names, ending.seat);
  if (ending.offender != null) return t().foul(who, nameAt(names, ending.offender));
  const detail = ending.instant_win
    ? t().instantWins[ending.instant_win]
    : nameAt(names, ending.blocker);
  return t().endings[ending.kind](who, detail);
}

export const samloc: GameUi<SamLocView> = {
  Holding,
  Centre,
  Controls,
  Shown,
  stack: (view, seat) => view.stacks?.[seat],
  isOut: (view, seat) => !view.is_lead && !view.result && view.passed.includes(seat),
  tellEnding,
  tellReason,
};
