import { gameOf } from "../../games";
import { hasShortcuts } from "../../lib/useKeys";
import { Dialog } from "../../ui/Dialog";
import { PreferenceSwitch } from "../../ui/PreferenceSwitches";
import type { View } from "../../wire";
import { t } from "./texts";

export function ShortcutsDialog({ view, onClose }: { view: View; onClose: () => void }) {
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
