import type { SamLocView } from "../../wire";
import type { GameUi } from "../game";
import { Controls } from "./Controls";
import { tellEnding, tellEvent } from "./events";
import { Centre, Holding, Shown } from "./pieces";
import { tellReason } from "./reasons";
import "./samloc.css";

export const samloc: GameUi<SamLocView> = {
  Holding,
  Centre,
  Controls,
  Shown,
  stack: (view, seat) => view.stacks?.[seat],
  isOut: (view, seat) => !view.is_lead && !view.result && view.passed.includes(seat),
  tellEnding,
  tellEvent,
  tellReason,
};
