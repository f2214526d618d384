import type { GameDescriptor } from "../../game-kit";
import type { SamLocView } from "../../wire";
import { Holding, Shown, turnUp } from "./board";
import { Centre } from "./Centre";
import { Controls } from "./Controls";
import * as coach from "./coach";
import { cues, tension } from "./cues";
import { HAND_SIZE, isDealtAsShown } from "./fairDeal";
import { houseRules } from "./houseRules";
import { describeEnding, describeEvent, describeRound } from "./narration";
import { paymentWording } from "./payments";
import { t } from "./texts";
import "./samloc.css";
import "./seating.css";
import "./compact.css";
import "./hand.css";

export const samloc: GameDescriptor<SamLocView> = {
  offer: { cards: ["2s", "2d", "2c", "2h"], tagline: () => t().tagline },
  houseRules,
  loadRules: () => import("./rulesPage"),
  loadLesson: () => import("./lesson"),
  loadMoments: () => import("./moments"),
  loadSpeech: () => import("./speech"),
  Holding,
  Centre,
  Controls,
  Shown,
  stack: (view, seat) => view.stacks?.[seat],
  isOut: (view, seat) => !view.is_lead && !view.result && view.passed.includes(seat),
  isSimultaneous: (view) => view.phase === "window",
  ownCards: (view) => view.hand,
  hasHand: true,
  turnUp,
  cues,
  tension,
  keys: () => t().keys,
  narration: { ...paymentWording, describeEvent, describeEnding, describeRound, endKind: "end" },
  fairDeal: { deckSize: () => 52, slotsPerSeat: HAND_SIZE, isDealtAsShown },
  coach,
};
