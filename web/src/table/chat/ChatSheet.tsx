import { useEffect, useRef, useState } from "preact/hooks";
import { common, IconButton, keyboardView } from "../../ui";
import { isAskedToMove, TurnNotice } from "../effects/turnAlerts";
import { useChange } from "../useChange";
import { Chat, type ChatProps } from "./Chat";
import { t } from "./texts";
import { useDismissal } from "./useDismissal";
import { useSheetFit } from "./useSheetFit";
import "./sheet.css";

/** So long after a letter, a finger may still be on its way to the keyboard. */
const TYPING_MS = 1500;

const hasMouse = () => matchMedia("(pointer: fine)").matches;

/** With the field gone, the next letter would be a shortcut for a move. */
const isAtRealKeyboard = () =>
  !keyboardView() && !!document.activeElement?.matches("input") && hasMouse();

/** Closes a sheet that covers the mat when a turn comes. Returns what to call at each letter. */
function useGivingWay({ table, onClose }: ChatProps, isCovering: boolean): () => void {
  const [isDue, setDue] = useState(false);
  const [typedAt, setTypedAt] = useState(0);
  const isAsked = isAskedToMove(table);
  useChange(isAsked, () => setDue(isAsked && isCovering && !isAtRealKeyboard()));
  useEffect(() => {
    if (!isDue) return;
    const timer = setTimeout(onClose, Math.max(0, typedAt + TYPING_MS - Date.now()));
    return () => clearTimeout(timer);
  }, [isDue, typedAt]);
  return () => setTypedAt(Date.now());
}

/** The chat on a screen with no room beside the mat. The game stays in view, and can be played. */
export function ChatSheet({ table, onClose }: ChatProps) {
  const sheet = useRef<HTMLElement>(null);
  useDismissal(sheet, onClose);
  // On a phone that would bring up the keyboard, over the quick phrases.
  useEffect(() => {
    if (hasMouse()) sheet.current?.querySelector("input")?.focus();
  }, []);
  const isCovering = useSheetFit(sheet);
  const noteTyping = useGivingWay({ table, onClose }, isCovering);

  return (
    <section
      ref={sheet}
      class="chat-sheet paper"
      role="dialog"
      aria-label={t().chat}
      data-moves-page
      tabIndex={-1}
      onInput={noteTyping}
    >
      <Chat table={table} onPhrase={isCovering ? onClose : undefined} />
      <IconButton icon="close" class="chat-close" label={common().close} onClick={onClose} />
      {isCovering && (
        <div class="chat-notice" aria-live="polite">
          <TurnNotice table={table} onClick={onClose} />
        </div>
      )}
    </section>
  );
}
