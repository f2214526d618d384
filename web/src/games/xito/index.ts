import type { XiToView } from "../../wire";
import type { GameUi } from "../game";
import * as advice from "./advice";
import { Controls } from "./Controls";
import { cues } from "./cues";
import { tellEnding, tellEvent } from "./events";
import { Centre, Holding, Shown } from "./pieces";
import { tellReason } from "./reasons";
import { t } from "./texts";
import "./xito.css";

export const xito: GameUi<XiToView> = {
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
  tellEnding,
  tellEvent,
  tellReason,
  ...advice,
};
