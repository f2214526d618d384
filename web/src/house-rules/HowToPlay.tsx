import { RulesArticle } from "../game-kit/RulesArticle";
import type { Terms } from "../game-kit/rulesPage";
import { findGame } from "../games";
import { loadChunk } from "../net/upgrade";
import { useRequest } from "../net/useRequest";
import { Failure, Loading } from "../ui/Notice";
import type { Settings, View } from "../wire";
import { STANDARD, useRuleBook } from "./rules";

const EXAMPLE_STAKE = 10;

interface Props {
  game: string;
  /** Without a table, the rules are the standard ones. */
  table?: Pick<Settings, "stake" | "rules" | "turn_seconds">;
}

/** A game's rules, in which every price and example is worked out from those in force. */
export default function HowToPlay({ game, table }: Props) {
  const { stake, rules, turn_seconds } = table ?? { ...STANDARD, stake: EXAMPLE_STAKE };
  const text = useRequest(async () => loadChunk(Promise.resolve(findGame(game)?.loadRules())));
  const standard = useRuleBook(game, stake);
  const failure = text.failure ?? standard.failure;
  if (failure) return <Failure code={failure} onRetry={(text.failure ? text : standard).retry} />;
  if (!text.value || standard.book?.stake !== stake) return <Loading />;
  const usual = Object.fromEntries(standard.book.rules.map((rule) => [rule.key, rule.standard]));
  const terms = {
    stake,
    rules: { ...usual, ...rules },
    turnSeconds: turn_seconds,
    isAtTable: table !== undefined,
  };
  return <RulesArticle rules={text.value.default(terms as unknown as Terms<View["rules"]>)} />;
}
