import { useLayoutEffect, useState } from "preact/hooks";
import { Card, cardName } from "../../cards";
import { type ControlsProps, Prompt, useMoves } from "../../game-kit";
import { formatChips } from "../../lib/i18n";
import { AmountField, Button } from "../../ui";
import type { Move, XiToView } from "../../wire";
import { Ahead, roundIn } from "./Ahead";
import { CoveredChoice, useDownCards } from "./downCard";
import { ENDING_AFTER, isTooLongForRaises } from "./length";
import { t } from "./texts";

// Sizes for a bet, or for what a raise adds above the call.

const MOST_STOPS = 100;

interface Preset {
  name: "least" | "quarter" | "half" | "pot" | "most" | "allIn";
  chips: number;
  /** Each size keeps its key, whichever others are offered. */
  shortcut: string;
}

const SHARES = [
  ["quarter", 1 / 4, "2"],
  ["half", 1 / 2, "3"],
  ["pot", 1, "4"],
] as const;

/** Ascending, and no two alike: a share of the pot is offered only where it can truly be bet. */
export function presetSizes(view: XiToView, wager: Move): Preset[] {
  const { chips: least = 0, max_chips: most = 0 } = wager;
  const isAllIn = view.to_call + most === view.seats[view.seat ?? -1]?.stack;
  const presets: Preset[] = least < most ? [{ name: "least", chips: least, shortcut: "1" }] : [];
  for (const [name, share, shortcut] of SHARES) {
    // As in poker, a raise is measured against the pot with the call in it.
    const chips = Math.round((view.pot + view.to_call) * share);
    if (chips > (presets.at(-1)?.chips ?? least) && chips < most)
      presets.push({ name, chips, shortcut });
  }
  return [...presets, { name: isAllIn ? "allIn" : "most", chips: most, shortcut: "5" }];
}

/** Where the slider can rest, ascending: the presets, and round amounts between them. */
function sliderStops(stake: number, presets: number[]): number[] {
  const [least, most] = [Math.min(...presets), Math.max(...presets)];
  const step = stake * Math.max(1, Math.ceil((most - least) / stake / MOST_STOPS));
  const stops = new Set(presets);
  for (let chips = Math.ceil(least / step) * step; chips < most; chips += step) stops.add(chips);
  return [...stops].sort((a, b) => a - b);
}

interface TurnProps {
  view: XiToView;
  move: (move: string) => void;
  suggestion?: Move;
}

export function Controls(props: ControlsProps<XiToView>) {
  const { view, names, suggestion } = props;
  const moves = useMoves(props);
  if (!view.moves.length || moves.coming) return <Ahead view={view} names={names} moves={moves} />;
  const turn = { view, move: moves.make, suggestion };
  if (view.phase === "choose") return <UpCardChoice {...turn} />;
  return <Betting key={view.log.length} {...turn} />;
}

function UpCardChoice({ view, move, suggestion }: TurnProps) {
  const down = useDownCards(view, view.seat);
  if (down.isCovered) return <CoveredChoice {...down} />;
  return (
    <div class="xito-waiting">
      <Prompt isUrgent>{t().choose}</Prompt>
      <div class="xito-choice">
        {view.moves
          .flatMap(({ cards = [] }) => cards)
          .map((card, index) => (
            <button
              key={card}
              type="button"
              aria-label={t().show(cardName(card))}
              aria-keyshortcuts={String(index + 1)}
              data-suggested={suggestion?.cards?.includes(card) || undefined}
              onClick={() => move(`show ${card}`)}
            >
              <Card card={card} />
            </button>
          ))}
      </div>
    </div>
  );
}

/** Whether the house rule allows no more raises in this round. */
function hasAllItsRaises(view: XiToView): boolean {
  const raises = roundIn(view).filter(({ kind }) => kind === "raise").length;
  return view.price > 0 && raises === view.rules.max_raises;
}

function whyNoRaise(view: XiToView): string | undefined {
  if (hasAllItsRaises(view)) return t().raisesCapped(view.rules.max_raises ?? 0);
  return view.price > 0 && isTooLongForRaises(view) ? t().tooLong(ENDING_AFTER) : undefined;
}

function Betting({ view, move, suggestion }: TurnProps) {
  const listed = (verb: string) => view.moves.find((it) => it.verb === verb);
  const wager = listed("bet") ?? listed("raise");
  const { chips: least = 0, max_chips: most = 0 } = wager ?? {};
  const [size, setSize] = useState(least);
  const isAllowed = size >= least && size <= most;
  const suggested = suggestion?.verb === wager?.verb ? suggestion?.chips : undefined;
  useLayoutEffect(() => {
    if (suggested) setSize(suggested);
  }, [suggestion]);
  const stack = view.seats[view.seat ?? -1]?.stack;
  const cost = view.to_call + size;
  const note = cost === stack ? t().allIn : view.to_call > 0 && t().inAll(formatChips(cost));
  const presets = wager ? presetSizes(view, wager) : [];
  const stops = sliderStops(view.stake, [
    ...presets.map(({ chips }) => chips),
    suggested ?? least,
    isAllowed ? size : least,
  ]);
  const stop = Math.max(stops.indexOf(size), 0);
  const { verbs } = t();
  const noRaise = whyNoRaise(view);
  return (
    <>
      {presets.length > 1 ? (
        <div class="xito-sizes" data-repeats>
          <div class="xito-presets">
            {presets.map(({ name, chips, shortcut }) => (
              <button
                key={name}
                type="button"
                aria-keyshortcuts={shortcut}
                aria-pressed={size === chips}
                onClick={() => setSize(chips)}
              >
                {name === "allIn" ? t().allIn : t().sizes[name]}
                <small>{formatChips(chips)}</small>
              </button>
            ))}
          </div>
          <AmountField
            aria-label={t().typedSize}
            least={least}
            most={most}
            value={size}
            onChange={setSize}
          >
            {(input) => (
              <div class="xito-size">
                <input
                  type="range"
                  aria-label={t().size}
                  aria-valuetext={formatChips(stops[stop] ?? least)}
                  max={stops.length - 1}
                  value={stop}
                  style={{ "--filled": `${(100 * stop) / (stops.length - 1)}%` }}
                  onInput={({ currentTarget }) =>
                    setSize(stops[currentTarget.valueAsNumber] ?? size)
                  }
                />
                {input}
              </div>
            )}
          </AmountField>
        </div>
      ) : (
        <div class="xito-waiting">
          <Prompt isUrgent>{t().yourTurn}</Prompt>
          {noRaise && <Prompt>{noRaise}</Prompt>}
        </div>
      )}
      <div class="dock-buttons">
        <Button aria-keyshortcuts="F" onClick={() => move("fold")}>
          {verbs.fold}
        </Button>
        {listed("check") && (
          <Button tone="gold" aria-keyshortcuts="C" onClick={() => move("check")}>
            {verbs.check}
          </Button>
        )}
        {listed("call") && (
          <Button tone="gold" aria-keyshortcuts="C" onClick={() => move("call")}>
            {verbs.call} {formatChips(view.to_call)}
            {view.to_call === stack && <small>{t().allIn}</small>}
          </Button>
        )}
        {wager && (
          <Button
            tone="primary"
            class="xito-wager"
            aria-keyshortcuts="R"
            disabled={!isAllowed}
            onClick={() => move(`${wager.verb} ${size}`)}
          >
            {wager.verb === "bet" ? verbs.bet : verbs.raise} {isAllowed && formatChips(size)}
            {isAllowed && note && <small>{note}</small>}
          </Button>
        )}
      </div>
    </>
  );
}
