import type { ReadonlySignal } from "@preact/signals";
import type { Moment } from "../../game-kit/cues";
import { Name } from "../../ui/Name";
import "./effects.css";

const PETALS = Array.from({ length: 18 }, (_, index) => ({
  "--angle": `${index * 137.5}deg`,
  "--reach": `${95 + ((index * 53) % 80)}px`,
}));

/** A moment, on a red banner in a burst of blossom. The announcer says it for screen readers. */
export function Banner({ moment }: { moment: ReadonlySignal<Moment | null> }) {
  if (!moment.value) return null;
  const { title, detail, mood } = moment.value;
  return (
    <aside key={`${title} ${detail}`} class="mat-shout" data-mood={mood} aria-hidden="true">
      {mood !== "alarm" && PETALS.map((style, index) => <i key={index} style={style} />)}
      <p>
        <strong>{title}</strong>
        {detail && <Name name={detail} />}
      </p>
    </aside>
  );
}
