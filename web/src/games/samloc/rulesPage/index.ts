import type { RulesText, Terms } from "../../../game-kit/rulesPage";
import type { SamLocRules } from "../../../wire";
import { describeCards } from "./cards";
import { factsOf } from "./facts";
import { describeOneLeft } from "./oneLeft";
import { describeAim, describePlay } from "./play";
import { describePrices } from "./prices";
import { describeSam } from "./sam";
import { describeVariants } from "./variants";

export default function describeRules(terms: Terms<SamLocRules>): RulesText {
  const facts = factsOf(terms);
  return {
    aim: describeAim(facts),
    sections: [
      ...describeCards(facts),
      describePlay(facts),
      describePrices(facts),
      ...describeSam(facts),
      describeOneLeft(facts),
      ...(terms.isGeneral ? [describeVariants()] : []),
    ],
  };
}
