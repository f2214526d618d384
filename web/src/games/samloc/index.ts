import type { GameDescriptor } from "../../game-kit/descriptor";
import type { SamLocView } from "../../wire";
import { Centre, Holding, Shown } from "./board";
import { Controls } from "./Controls";
import * as advice from "./coach";
import { cues } from "./cues";
import { describeEnding, describeEvent } from "./narration";
import { describePayment } from "./payments";
import { t } from "./texts";
import "./samloc.css";

export const samloc: GameDescriptor<SamLocView> = {
  Holding,
  Centre,
  Controls,
  Shown,
  stack: (view, seat) => view.stacks?.[seat],
  isOut: (view, seat) => !view.is_lead && !view.result && view.passed.includes(seat),
  ownCards: (view) => view.hand,
  cues,
  keys: () => t().keys,
  describeEnding,
  describeEvent,
  describePayment,
  ...advice,
};
