import { useState } from "preact/hooks";
import type { GameProps } from "../../games/game";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import type { View } from "../../wire";
import { KeysDialog } from "../keys/KeysDialog";
import { t as keyWords } from "../keys/texts";
import { GameLog } from "../log/GameLog";
import { t as logWords } from "../log/texts";

/** The buttons in the mat's corners, which open the log and the list of keys. */
export function Tools({ view, names }: GameProps<View>) {
  const [opened, open] = useState<"log" | "keyboard" | null>(null);
  const close = () => open(null);
  const tools = [
    { name: "keyboard", key: "?", label: keyWords().title },
    { name: "log", key: "L", label: logWords().title },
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
      {opened === "keyboard" && <KeysDialog view={view} onClose={close} />}
      {opened === "log" && (
        <Dialog title={logWords().title} onClose={close}>
          <GameLog view={view} names={names} />
        </Dialog>
      )}
    </>
  );
}
