import { Icon } from "../ui";
import { t } from "./texts";
import type { Coach } from "./useCoach";
import "./coach.css";

export function HintButton({ onClick }: { onClick: () => void }) {
  return (
    <button
      type="button"
      class="mat-tool"
      data-tool="hint"
      title={`${t().hint} (H)`}
      aria-label={t().hint}
      aria-keyshortcuts="H"
      onClick={onClick}
    >
      <Icon name="bulb" />
    </button>
  );
}

/** Tapping an option makes it ready in the controls. `notice` is shown while there is no coach. */
export function CoachLine({ coach, notice }: { coach: Coach | null; notice?: string | null }) {
  const { options = [], reason, words = notice, onHint } = coach ?? {};
  const isOpen = options.length > 0;
  return (
    <div
      class="coach-line"
      aria-live="polite"
      data-open={isOpen || undefined}
      data-chances={coach?.hasOnlyChances || undefined}
    >
      {isOpen && (
        <fieldset class="coach-options" aria-label={t().options}>
          {options.map(({ name, worth, isPicked, onPick }) => (
            <button key={name} type="button" aria-pressed={isPicked} onClick={onPick}>
              <b>{name}</b> {worth}
            </button>
          ))}
          <button type="button" class="coach-close" aria-label={t().close} onClick={onHint}>
            <Icon name="close" />
          </button>
        </fieldset>
      )}
      {(reason || words) && (
        <p>
          {reason && `${reason} `}
          {words && <b>{words}</b>}
        </p>
      )}
    </div>
  );
}
