import { useEffect, useId, useState } from "preact/hooks";
import { formatChips } from "../lib/i18n";
import { request } from "../net/api";
import { useRequest } from "../net/useRequest";
import { me, refreshMe, useRoom } from "../session";
import { AmountField, common } from "../ui";
import type { BuyInRange, TableTerms } from "../wire";
import { t } from "./texts";
import "./lobby.css";

/** The server's range for a table that is not open yet. The last one stays until the next comes. */
export function useBuyInRange(terms: TableTerms) {
  const key = JSON.stringify(terms);
  const { value, failure, retry } = useRequest(
    async () => ({
      key,
      stake: terms.stake,
      range: await request<BuyInRange>("POST", "buy-in", terms),
    }),
    [key],
  );
  return { ...value, isCurrent: value?.key === key, failure, retry };
}

const NO_RANGE: BuyInRange = { least: 0, usual: 0, most: 0 };

/** A stack within the range and the wallet's means, above the `held` chips. */
export function useStackChoice(range = NO_RANGE, stake = 1, held = 0) {
  // A slid choice is in stakes, to keep its meaning when the stake changes. A typed one stays.
  const [wanted, setWanted] = useState<{ stakes?: number; typed?: number }>({});
  const { starting_chips } = useRoom();
  useEffect(() => {
    if (me.peek()) refreshMe();
  }, []);
  const wallet = me.value?.chips ?? starting_chips;
  const least = Math.max(range.least, Math.min((Math.floor(held / stake) + 1) * stake, range.most));
  const most = Math.min(range.most, held + wallet);
  const asked = wanted.stakes ? Math.round(wanted.stakes * stake) : range.usual;
  const chips = wanted.typed ?? Math.max(least, Math.min(asked, most));
  return {
    range,
    stake,
    wallet,
    least,
    most,
    chips,
    isInRange: chips >= least && chips <= most,
    isKnown: range !== NO_RANGE,
    isAffordable: least <= most,
    slide: (slid: number) => setWanted({ stakes: slid / stake }),
    type: (typed: number) => setWanted({ typed }),
  };
}

type Stack = ReturnType<typeof useStackChoice>;

function describeMeans({ range, wallet }: Stack): string {
  const has = (me.value ? t().wallet : t().newWallet)(common().chips(wallet));
  return `${t().range(formatChips(range.least), common().chips(range.most))} ${has}`;
}

function Unaffordable({ stack }: { stack: Stack }) {
  return (
    <p class="form-error stack-field" role="status">
      {describeMeans(stack)} {t().cannotAfford}
    </p>
  );
}

/** For a form in which the server picks the stack: what it will pick. */
export function StackNote({ stack }: { stack: Stack }) {
  if (!stack.isAffordable) return <Unaffordable stack={stack} />;
  return (
    <p class="hint stack-note">{stack.isKnown && t().youBring(common().chips(stack.chips))}</p>
  );
}

export function StackField({ label, stack }: { label: string; stack: Stack }) {
  const id = useId();
  if (!stack.isKnown) return <p class="hint stack-field">{common().loading}</p>;
  if (!stack.isAffordable) return <Unaffordable stack={stack} />;
  return (
    <div class="stack-field">
      <AmountField
        id={id}
        aria-describedby={`${id}-means`}
        least={stack.least}
        most={stack.most}
        value={stack.chips}
        onChange={stack.type}
      >
        {(input) => (
          <div class="field-row">
            <label class="field-label" for={id}>
              {label}
            </label>
            {input}
          </div>
        )}
      </AmountField>
      <input
        aria-label={t().slider}
        aria-valuetext={stack.isInRange ? common().chips(stack.chips) : undefined}
        class="slider"
        type="range"
        min={stack.least}
        max={stack.most}
        step={stack.stake}
        value={stack.chips || stack.least}
        onInput={(event) => stack.slide(event.currentTarget.valueAsNumber)}
      />
      <p id={`${id}-means`} class="hint">
        {describeMeans(stack)}
      </p>
    </div>
  );
}
