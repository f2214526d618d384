import { signal } from "@preact/signals";
import { useRef, useState } from "preact/hooks";
import { me } from "../../session/session";
import type { TableInfo } from "../../wire";
import { isInGame } from "../standing";
import type { TableClient } from "../TableClient";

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
  return isOtherPerson || table.chat.lines.value.length > 0;
}

/**
 * Whether the chat stands beside the mat. It opens by itself once there is somebody to talk to.
 * That moves the cards, so it waits until the viewer is in no game, and never closes by itself.
 */
export function useChatPanel(table: TableClient, info: TableInfo) {
  const [choice, setOpen] = useState<boolean | null>(null);
  const isCalledFor = useRef<boolean | null>(null);
  const canMove = isCalledFor.current === null || !isInGame(table);
  if (canMove) isCalledFor.current ||= hasCompany(table, info);
  const fits = isWideScreen.value;
  return { fits, isOpen: fits && (choice ?? isCalledFor.current === true), setOpen };
}
