import type { RulesText, Terms } from "../../../game-kit/rulesPage";
import type { XiToRules } from "../../../wire";
import { describeBetting } from "./betting";
import { describeCards, describeHands } from "./hands";
import { describeAim, describePlay } from "./play";
import { describeVariants } from "./variants";

export default function describeRules(terms: Terms<XiToRules>): RulesText {
  return {
    aim: describeAim(terms),
    sections: [
      describeCards(terms.rules),
      describePlay(terms.rules),
      ...describeHands(terms.rules),
      ...describeBetting(terms),
      ...(terms.isGeneral ? [describeVariants()] : []),
    ],
  };
}
