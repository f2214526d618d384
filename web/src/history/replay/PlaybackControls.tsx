import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useKeys } from "../../lib/useKeys";
import { Button, type IconName } from "../../ui";
import { t } from "./texts";

const FRAME_MS = 1400;

interface Props {
  index: number;
  last: number;
  /** The steps that the coach has a note on. */
  marks: number[];
  onSeek: (index: number) => void;
  /** Small buttons that stand beside the slider. */
  children: ComponentChildren;
}

/** Moves through the frames by button, slider, key or clock. */
export function PlaybackControls({ index, last, marks, onSeek, children }: Props) {
  const [wantsPlay, setWantsPlay] = useState(false);
  const transport = useRef<HTMLDivElement>(null);
  const isPlaying = wantsPlay && index < last;

  function seek(to: number) {
    setWantsPlay(false);
    onSeek(Math.max(0, Math.min(last, to)));
  }

  function togglePlay() {
    setWantsPlay(!isPlaying);
    if (!isPlaying) onSeek(index === last ? 0 : index + 1);
  }

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => onSeek(index + 1), FRAME_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, index, onSeek]);

  useKeys((key) => {
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: last }[key];
    if (to !== undefined) seek(to);
    return to !== undefined;
  }, transport);

  // A button that is really disabled would drop the keyboard's focus.
  const jump = (icon: IconName, label: string, to: number) => (
    <Button
      tone="quiet"
      icon={icon}
      aria-label={label}
      aria-disabled={to === index || to < 0 || to > last}
      onClick={() => seek(to)}
    ></Button>
  );

  return (
    <div ref={transport} class="replay-transport">
      <input
        type="range"
        class="slider"
        max={last}
        value={index}
        aria-label={t().step}
        aria-valuetext={t().stepOf(index, last)}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
      />
      <span class="replay-marks" aria-hidden="true">
        {marks.map((step) => (
          <span key={step} style={{ left: `${(100 * step) / last}%` }} />
        ))}
      </span>
      <span class="replay-count" aria-hidden="true">
        {index}/{last}
      </span>
      <div class="replay-tools">{children}</div>
      <div class="replay-buttons">
        {jump("first", t().first, 0)}
        {jump("back", t().previous, index - 1)}
        <Button
          tone="gold"
          icon={isPlaying ? "pause" : "play"}
          aria-label={isPlaying ? t().pause : t().play}
          onClick={togglePlay}
        ></Button>
        {jump("next", t().next, index + 1)}
        {jump("last", t().last, last)}
      </div>
    </div>
  );
}
