import type { GameDescriptor } from "../../game-kit/descriptor";
import type { XiToView } from "../../wire";
import { Centre, Holding, Shown } from "./board";
import { Controls } from "./Controls";
import * as advice from "./coach";
import { cues } from "./cues";
import { describeEnding, describeEvent } from "./narration";
import { describePayment } from "./payments";
import { t } from "./texts";
import "./xito.css";

export const xito: GameDescriptor<XiToView> = {
  Holding,
  Centre,
  Controls,
  Shown,
  stack: (view, seat) => view.seats[seat]?.stack,
  isOut: (view, seat) => view.seats[seat]?.folded ?? false,
  ownCards: ({ seats, seat }) => {
    const { down = [], up = [] } = seats[seat ?? -1] ?? {};
    return [...down, ...up];
  },
  cues,
  keys: () => t().keys,
  describeEnding,
  describeEvent,
  describePayment,
  ...advice,
};
