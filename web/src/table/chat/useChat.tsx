import { signal } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import { me } from "../../session";
import type { TableInfo } from "../../wire";
import { isInGame, type TableClient } from "../TableClient";
import { useAtHand } from "../useAtHand";
import { chatParts } from "./lazy";

/** Wide enough for the chat beside a whole mat. */
const WIDE = matchMedia("(min-width: 1240px) and (min-height: 600px)");
const isWideScreen = signal(WIDE.matches);
WIDE.addEventListener("change", ({ matches }) => {
  isWideScreen.value = matches;
});

function hasCompany(table: TableClient, info: TableInfo): boolean {
  const isOtherPerson = info.seats.some(
    (seat) => !seat.bot && !seat.is_program && seat.player !== me.value?.id,
  );
  return isOtherPerson || table.chat.lines.value.some(({ to }) => !to);
}

/**
 * A table's chat and its tray of reactions. `content` goes beside the table's `main`.
 *
 * On a wide screen the chat opens by itself once there is somebody to talk to. That moves the
 * cards, so it waits until the viewer is in no game, and never closes by itself.
 */
export function useChat(table: TableClient, info: TableInfo) {
  const [isPanelWanted, wantPanel] = useState<boolean | null>(null);
  const [isSheetWanted, wantSheet] = useState(false);
  const isCalledFor = useRef<boolean | null>(null);
  const canMove = isCalledFor.current === null || !isInGame(table);
  if (canMove) isCalledFor.current ||= hasCompany(table, info);

  const isWide = isWideScreen.value;
  const hasPanel = isWide && (isSheetWanted || (isPanelWanted ?? isCalledFor.current === true));

  useAtHand(table, chatParts);

  function setOpen(isOpen: boolean) {
    if (isWide) wantPanel(isOpen);
    wantSheet(isOpen && !isWide);
  }

  const parts = chatParts.module.value;
  const aim = table.chat.aim.value;
  const shared = { table, onClose: () => setOpen(false) };
  return {
    /** Missing while the chat is beside the mat. */
    open: hasPanel && parts ? undefined : () => chatParts.load().then(() => setOpen(true)),
    content: parts && (
      <>
        {hasPanel ? (
          <parts.ChatPanel {...shared} />
        ) : (
          isSheetWanted && <parts.ChatSheet {...shared} />
        )}
        {aim && <parts.Tray key={aim.position} table={table} aim={aim} />}
      </>
    ),
  };
}
