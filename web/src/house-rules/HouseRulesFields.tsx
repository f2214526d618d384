import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Rules } from "../game-kit/houseRules";
import { findGame } from "../games";
import { useRoom } from "../session/room";
import { Choices } from "../ui/fields";
import { Icon } from "../ui/Icon";
import { Failure } from "../ui/Notice";
import { t as common } from "../ui/texts";
import type { HouseRule } from "../wire";
import { differencesOf } from "./RuleDifferences";
import { RuleField } from "./RuleField";
import {
  atNewStake,
  presetOf,
  type RuleBook,
  STANDARD,
  type TableRules,
  useRuleBook,
  withoutStandard,
} from "./rules";
import { t } from "./texts";
import { wordingOf } from "./wording";
import "./house-rules.css";

interface Choosing {
  value: TableRules;
  onChange: (value: TableRules) => void;
  /** Leaves out the turn time. */
  isUntimed?: boolean;
}

function EveryRule({ book, value, onChange, isUntimed }: Choosing & { book: RuleBook }) {
  const [least = null, most = null] = useRoom().turn_seconds as number[];
  const turn: HouseRule = {
    key: "turn_seconds",
    kind: "number",
    standard: STANDARD.turn_seconds,
    least,
    most,
    choices: [],
    may_be_null: false,
  };
  const standards = Object.fromEntries(book.rules.map((rule) => [rule.key, rule.standard]));
  const all: Rules = { ...standards, ...value.rules };
  const conflicts = findGame(book.game)?.houseRules.findConflicts?.(all);

  return (
    <div class="rule-list">
      {!isUntimed && (
        <RuleField
          rule={turn}
          wording={wordingOf(book.game, turn.key)}
          value={value.turn_seconds}
          onChange={(seconds) => onChange({ ...value, turn_seconds: Number(seconds) })}
        />
      )}
      {book.rules.map((rule) => (
        <RuleField
          key={rule.key}
          rule={rule}
          wording={wordingOf(book.game, rule.key)}
          value={all[rule.key] ?? null}
          conflict={conflicts?.[rule.key]}
          onChange={(chosen) =>
            onChange({ ...value, rules: withoutStandard(book, { ...all, [rule.key]: chosen }) })
          }
        />
      ))}
    </div>
  );
}

interface Props extends Choosing {
  game: string;
  stake: number;
  /** Shows only the presets until the rest is asked for. */
  isFolded?: boolean;
}

/** Belongs in a form, which the browser will not submit while a field shows a problem. */
export function HouseRulesFields({ game, stake, value, onChange, isFolded, isUntimed }: Props) {
  const { book, failure, retry } = useRuleBook(game, stake);
  const lastBook = useRef(book);
  const fold = useRef<HTMLDetailsElement>(null);
  const [presetsChosen, setPresetsChosen] = useState(0);

  useLayoutEffect(() => {
    const old = lastBook.current;
    lastBook.current = book;
    if (old && book) onChange({ ...value, rules: atNewStake(value.rules, old, book) });
  }, [book]);

  if (failure) return <Failure code={failure} onRetry={retry} />;
  if (!book) return <p class="hint rules-loading">{common().loading}</p>;

  const preset = presetOf(book, value.rules);
  const changes = differencesOf({ ...value, game }).length;
  const wording = findGame(game)?.houseRules;
  const names: Record<string, string> = { ...t().presets, ...wording?.presetNames?.() };
  // A preset also clears whatever was mistyped.
  const fields = (
    <EveryRule
      key={presetsChosen}
      book={book}
      value={value}
      onChange={onChange}
      isUntimed={isUntimed}
    />
  );

  function unfold() {
    if (fold.current) fold.current.open = true;
  }

  return (
    <div class="house-rules">
      <Choices
        label={t().rules}
        options={Object.keys(book.presets)}
        value={preset ?? ""}
        wordFor={(name) => names[name] ?? name}
        hint={preset ? wording?.presetHints()[preset] : t().ownRules}
        onChange={(name) => {
          setPresetsChosen(presetsChosen + 1);
          onChange({ ...value, rules: withoutStandard(book, book.presets[name] ?? {}) });
        }}
      />
      {isFolded ? (
        <details ref={fold} onInvalidCapture={unfold}>
          <summary>
            <Icon name="next" />
            {isUntimed ? t().adjustUntimed : t().adjust}
            {changes > 0 && <span class="rule-count">{t().changes(changes)}</span>}
          </summary>
          {fields}
        </details>
      ) : (
        fields
      )}
    </div>
  );
}
