import { useLayoutEffect, useState } from "preact/hooks";
import { Card } from "../../cards/Card";
import { cardName } from "../../cards/notation";
import { Prompt } from "../../game-kit/components";
import { type ControlsProps, nameAt } from "../../game-kit/descriptor";
import { PremoveButton, usePremove } from "../../game-kit/premove";
import { useMove } from "../../game-kit/useMove";
import { formatChips } from "../../lib/i18n";
import { Button } from "../../ui/Button";
import type { Move, XiToView } from "../../wire";
import { presetSizes, sliderStops } from "./betSizes";
import { t } from "./texts";

type Preset = keyof ReturnType<typeof presetSizes>;

interface TurnProps {
  view: XiToView;
  move: (move: string) => void;
}

export function Controls({ view, names, onMove, suggestion }: ControlsProps<XiToView>) {
  const move = useMove(onMove);
  const me = view.seats[view.seat ?? -1];
  // Each betting round begins with one more up card.
  const premove = usePremove(me?.up.length ?? 0, view.moves.length > 0, () => move("fold"));
  if (!view.moves.length) {
    return (
      <>
        <Waiting view={view} name={nameAt(names, view.to_act[0])} />
        {view.phase === "betting" && !me?.folded && !me?.all_in && (
          <div class="dock-buttons xito-ahead">
            <PremoveButton premove={premove} shortcut="F">
              {t().foldAhead} <small>{t().onMyTurn}</small>
            </PremoveButton>
          </div>
        )}
      </>
    );
  }
  if (view.phase === "choose") return <UpCardChoice view={view} move={move} />;
  return <Betting key={view.log.length} view={view} move={move} suggestion={suggestion} />;
}

function Waiting({ view, name }: { view: XiToView; name: string }) {
  const isChoosing = view.phase === "choose";
  return (
    <div class="xito-waiting">
      <Prompt>{isChoosing ? t().waitingForChoices : t().waitingFor(name)}</Prompt>
      {view.seats[view.seat ?? -1]?.folded && <Prompt>{t().youFolded}</Prompt>}
      {view.to_call > 0 && <Prompt>{t().toCall(formatChips(view.to_call))}</Prompt>}
    </div>
  );
}

function UpCardChoice({ view, move }: TurnProps) {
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
              onClick={() => move(`show ${card}`)}
            >
              <Card card={card} />
            </button>
          ))}
      </div>
    </div>
  );
}

function Betting({ view, move, suggestion }: TurnProps & { suggestion?: Move }) {
  const listed = (verb: string) => view.moves.find((it) => it.verb === verb);
  const wager = listed("bet") ?? listed("raise");
  const [size, setSize] = useState({ chips: wager?.chips ?? 0, preset: "least" as Preset | null });
  const suggested = suggestion?.verb === wager?.verb ? suggestion?.chips : undefined;
  useLayoutEffect(() => {
    if (suggested) setSize({ chips: suggested, preset: null });
  }, [suggestion]);
  const stack = view.seats[view.seat ?? -1]?.stack;
  const cost = view.to_call + size.chips;
  const presets = wager && presetSizes(view, wager);
  const stops = presets
    ? sliderStops(view.stake, [...Object.values(presets), suggested ?? presets.least])
    : [];
  const { verbs } = t();
  return (
    <>
      {presets && stops.length > 1 ? (
        <div class="xito-sizes">
          <div class="xito-presets">
            {(Object.keys(presets) as Preset[]).map((preset, index) => (
              <button
                key={preset}
                type="button"
                aria-keyshortcuts={String(index + 1)}
                aria-pressed={size.preset === preset}
                onClick={() => setSize({ chips: presets[preset], preset })}
              >
                {t().sizes[preset]}
                <small>{formatChips(presets[preset])}</small>
              </button>
            ))}
          </div>
          <input
            type="range"
            aria-label={t().size}
            aria-valuetext={formatChips(size.chips)}
            max={stops.length - 1}
            value={stops.indexOf(size.chips)}
            style={{ "--filled": `${(100 * stops.indexOf(size.chips)) / (stops.length - 1)}%` }}
            onInput={({ currentTarget }) =>
              setSize({ chips: stops[currentTarget.valueAsNumber] ?? size.chips, preset: null })
            }
          />
        </div>
      ) : (
        <div class="xito-waiting">
          <Prompt isUrgent>{t().yourTurn}</Prompt>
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
            onClick={() => move(`${wager.verb} ${size.chips}`)}
          >
            {wager.verb === "bet" ? verbs.bet : verbs.raise} {formatChips(size.chips)}
            {cost === stack && <small>{t().allIn}</small>}
            {cost !== stack && view.to_call > 0 && <small>{t().inAll(formatChips(cost))}</small>}
          </Button>
        )}
      </div>
    </>
  );
}
