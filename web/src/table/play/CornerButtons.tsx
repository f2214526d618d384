import { useState } from "preact/hooks";
import { GameLog } from "../../board/GameLog";
import type { GameProps } from "../../game-kit/descriptor";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import type { View } from "../../wire";
import { t as logWords } from "../log/texts";
import { ShortcutsDialog } from "./ShortcutsDialog";
import { t as keyWords } from "./shortcutTexts";

/** The buttons in the mat's corners, which open the log and the list of keys. */
export function CornerButtons({ view, names }: GameProps<View>) {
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
      {opened === "keyboard" && <ShortcutsDialog view={view} onClose={close} />}
      {opened === "log" && (
        <Dialog title={logWords().title} onClose={close}>
          <GameLog view={view} names={names} />
        </Dialog>
      )}
    </>
  );
}
