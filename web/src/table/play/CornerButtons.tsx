import { useState } from "preact/hooks";
import { boardTexts, GameLogDialog } from "../../board";
import type { GameProps } from "../../game-kit";
import { gameOf } from "../../games";
import { hasShortcuts } from "../../lib/useKeys";
import { Dialog, Icon, PreferenceSwitch } from "../../ui";
import type { View } from "../../wire";
import { t } from "./texts";

function ShortcutsDialog({ view, onClose }: { view: View; onClose: () => void }) {
  const game = gameOf(view);
  const common = Object.entries(t().anyGame).filter(([key]) => key !== "H" || game.coach);
  const keys = [...game.keys(), ...common];
  return (
    <Dialog title={t().shortcuts} onClose={onClose}>
      <dl class="key-list">
        {keys.map(([key, meaning]) => (
          <div key={meaning}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <PreferenceSwitch label={t().useLetters} hint={t().useLettersHint} choice={hasShortcuts} />
    </Dialog>
  );
}

/** The buttons in the mat's corners, which open the log and the list of keys. */
export function CornerButtons({ view, names }: GameProps<View>) {
  const [opened, open] = useState<"log" | "keyboard" | null>(null);
  const close = () => open(null);
  const tools = [
    { name: "keyboard", key: "?", label: t().shortcuts },
    { name: "log", key: "L", label: boardTexts().log },
  ] as const;
  return (
    <>
      {tools.map(({ name, key, label }) => (
        <button
          key={name}
          type="button"
          class="mat-tool"
          data-tool={name}
          title={`${label} (${key})`}
          aria-label={label}
          aria-haspopup="dialog"
          aria-keyshortcuts={key}
          onClick={() => open(name)}
        >
          <Icon name={name} />
        </button>
      ))}
      {opened === "keyboard" && <ShortcutsDialog view={view} onClose={close} />}
      {opened === "log" && <GameLogDialog view={view} names={names} onClose={close} />}
    </>
  );
}
