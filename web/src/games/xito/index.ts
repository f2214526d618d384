import { downCardTexts, type GameDescriptor } from "../../game-kit";
import type { XiToView } from "../../wire";
import { Centre, Holding, Shown, turnUp } from "./board";
import { Controls } from "./Controls";
import * as coach from "./coach";
import { cues, tension } from "./cues";
import { downCards } from "./downCard";
import { deckSize, HAND_SIZE, isDealtAsShown } from "./fairDeal";
import { houseRules } from "./houseRules";
import {
  describeEnding,
  describeEvent,
  describePayment,
  describeRound,
  describeShown,
} from "./narration";
import { findPots } from "./pots";
import { t } from "./texts";
import "./xito.css";
import "./compact.css";
import "./dock.css";

export const xito: GameDescriptor<XiToView> = {
  offer: { cards: ["??", "Qh", "Kh", "Ah"], tagline: () => t().tagline },
  houseRules,
  loadRules: () => import("./rulesPage"),
  loadLesson: () => import("./lesson"),
  loadMoments: () => import("./moments"),
  loadSpeech: () => import("./speech"),
  Holding,
  Centre,
  Controls,
  Shown,
  stack: (view, seat) => view.seats[seat]?.stack,
  isOut: (view, seat) => view.seats[seat]?.folded ?? false,
  isSimultaneous: (view) => view.phase === "choose",
  ownCards: ({ seats, seat }) => {
    const { down = [], up = [] } = seats[seat ?? -1] ?? {};
    return [...down, ...up];
  },
  downCards,
  turnUp,
  cues,
  tension,
  keys: () => [...t().keys, ...downCardTexts().keys],
  narration: {
    describeEvent,
    describeEnding,
    describePayment,
    describeRound,
    describeShown,
    findPots,
  },
  fairDeal: { deckSize, slotsPerSeat: HAND_SIZE, isDealtAsShown },
  coach,
};
