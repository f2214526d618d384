import { useState } from "preact/hooks";
import { GameLogDialog } from "../../board/GameLog";
import { t as board } from "../../board/texts";
import type { GameProps } from "../../game-kit/descriptor";
import { Icon } from "../../ui/Icon";
import type { View } from "../../wire";
import { ShortcutsDialog } from "./ShortcutsDialog";
import { t } from "./texts";

/** The buttons in the mat's corners, which open the log and the list of keys. */
export function CornerButtons({ view, names }: GameProps<View>) {
  const [opened, open] = useState<"log" | "keyboard" | null>(null);
  const close = () => open(null);
  const tools = [
    { name: "keyboard", key: "?", label: t().shortcuts },
    { name: "log", key: "L", label: board().log },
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
