import { useEffect } from "preact/hooks";
import { hasVibration } from "../../lib/preferences";
import type { TableClient } from "../TableClient";
import { chime } from "./sound";
import { t } from "./texts";

/** The last move is heard first, and a move that was chosen ahead is made without a call. */
const CALL_DELAY_MS = 300;

/** Calls the player when a move is wanted: in the tab's title, by a chime and by a buzz. */
export function useTurnAlert(table: TableClient): void {
  const isAsked = !!table.view.value?.moves.length && table.mySeat.value?.presence === "here";
  const prefix = `• ${t().yourTurn} · `;

  useEffect(() => {
    if (!isAsked) return;
    document.title = prefix + document.title;
    return () => {
      document.title = document.title.replace(prefix, "");
    };
  }, [isAsked, prefix]);

  useEffect(() => {
    if (!isAsked) return;
    const timer = setTimeout(() => {
      chime();
      if (hasVibration.value && navigator.userActivation?.hasBeenActive) navigator.vibrate?.(60);
    }, CALL_DELAY_MS);
    return () => clearTimeout(timer);
  }, [isAsked, table.turn.value]);
}
