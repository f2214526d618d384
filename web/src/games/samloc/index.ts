import type { SamLocView } from "../../wire";
import type { GameUi } from "../game";
import * as advice from "./advice";
import { Controls } from "./Controls";
import { cues } from "./cues";
import { tellEnding, tellEvent } from "./events";
import { Centre, Holding, Shown } from "./pieces";
import { tellReason } from "./reasons";
import { t } from "./texts";
import "./samloc.css";

export const samloc: GameUi<SamLocView> = {
  Holding,
  Centre,
  Controls,
  Shown,
  stack: (view, seat) => view.stacks?.[seat],
  isOut: (view, seat) => !view.is_lead && !view.result && view.passed.includes(seat),
  ownCards: (view) => view.hand,
  cues,
  keys: () => t().keys,
  tellEnding,
  tellEvent,
  tellReason,
  ...advice,
};
