import { useState } from "preact/hooks";
import { go, links } from "../../lib/router";
import { Button, Name, StackedDialog } from "../../ui";
import type { Replay } from "../../wire";
import { t } from "./texts";

interface Props {
  replay: Replay;
  names: readonly string[];
  index: number;
  onClose: () => void;
}

/** Asks where a retry begins and, of somebody who was not in the game, in whose seat. */
export function RetryDialog({ replay, names, index, onClose }: Props) {
  const [seat, setSeat] = useState(replay.seat ?? 0);
  const isMidGame = index > 0 && index < replay.steps.length - 1;
  const start = (step: number) => () => go(links.retry(replay.id, seat, step));
  return (
    <StackedDialog title={t().retry} onClose={onClose}>
      <p>{t().aboutRetry}</p>
      {replay.seat === null && (
        <fieldset class="field">
          <legend class="field-label">{t().inPlaceOf}</legend>
          <div class="replay-seats">
            {names.map((name, each) => (
              <Button
                key={each}
                tone={each === seat ? undefined : "quiet"}
                icon={each === seat ? "check" : undefined}
                aria-pressed={each === seat}
                onClick={() => setSeat(each)}
              >
                <Name name={name} />
              </Button>
            ))}
          </div>
        </fieldset>
      )}
      {isMidGame && (
        <Button tone="primary" class="btn-large" onClick={start(index)}>
          {t().fromHere(index)}
        </Button>
      )}
      <Button tone={isMidGame ? undefined : "primary"} class="btn-large" onClick={start(0)}>
        {t().fromTheDeal}
      </Button>
      {!isMidGame && <p class="hint">{t().orFromAStep}</p>}
    </StackedDialog>
  );
}
