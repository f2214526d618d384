import { useEffect, useRef } from "preact/hooks";
import { cardName } from "../../cards";
import { coveredIn, setOpen } from "./covering";
import type { Squeeze, squeeze } from "./squeeze";
import { t } from "./texts";
import "./down-cards.css";

let begin: typeof squeeze | undefined;

/** A tap needs none of it, so a failure is not worth a word. */
const loadSqueeze = () =>
  import("./squeeze").then(
    (loaded) => {
      begin = loaded.squeeze;
    },
    () => {},
  );

/**
 * Lies over the viewer's cards, and fills its parent. A tap turns those that are `down` over, or
 * opens them again, and a drag peels the first that is covered.
 */
export function SqueezeButton({ deal, down }: { deal: string; down: readonly string[] }) {
  const covered = coveredIn(deal, down);
  const [next] = covered;
  const gesture = useRef<Squeeze | null>(null);
  const wasCovered = useRef(false);
  wasCovered.current ||= !!next;
  useEffect(() => {
    if (next) loadSqueeze();
    return () => gesture.current?.drop();
  }, [deal, next]);

  function onPointerDown(event: PointerEvent) {
    if (!event.isPrimary || event.button) return;
    const open = down.filter((card) => card === next || !covered.includes(card));
    gesture.current = next && begin ? begin(event, next, () => setOpen(deal, open)) : null;
  }

  function onClick({ detail }: MouseEvent) {
    // A mouse ends its drag with a click. A key's click has no `detail`.
    if (!(detail && gesture.current?.hasMoved)) setOpen(deal, next ? down : []);
  }

  const label = next ? t().open : t().cover;
  return (
    <>
      <button
        type="button"
        class="squeeze-button"
        data-covered={!!next || undefined}
        title={label}
        aria-label={label}
        aria-keyshortcuts="D"
        onPointerDown={onPointerDown}
        onClick={onClick}
      />
      <span class="sr-only" aria-live="polite">
        {wasCovered.current && !next && down.map(cardName).join(", ")}
      </span>
    </>
  );
}
