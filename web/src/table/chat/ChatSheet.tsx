import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { common, IconButton, keyboardView } from "../../ui";
import { isAskedToMove, TurnNotice } from "../effects/turnAlerts";
import { Chat, type ChatProps } from "./Chat";
import { t } from "./texts";
import { useDismissal } from "./useDismissal";
import "./sheet.css";

const TALLEST = 280;
/** With this much more than its least, the table's cards are of a good size. */
const COMFORT = 130;
/** With this much more than its own least, the reactions get a row to themselves. */
const TWO_LINES = 110;
/** So long after a letter, a finger is still on its way to the keyboard. */
const TYPING_MS = 1500;

/**
 * The sheet takes the top bar's place, and whatever height the table can spare, so the hand and the
 * buttons stay where they are. If that is too little, it lies over the top of the mat, and this
 * returns true.
 */
function useCovering(sheet: RefObject<HTMLElement | null>): boolean {
  const [isCovering, setCovering] = useState(false);
  useLayoutEffect(() => {
    const element = sheet.current;
    const page = element?.closest<HTMLElement>(".table-page");
    const stage = page?.querySelector(".mat-stage");
    if (!element || !page || !stage) return;

    const fit = () => {
      const visible = keyboardView();
      const height = visible?.height ?? innerHeight;
      element.toggleAttribute("data-keyboard", !!visible);
      const strip = stage.previousElementSibling?.clientHeight ?? 0;
      const spare = height - strip - (Number.parseFloat(getComputedStyle(stage).minHeight) || 0);
      page.dataset.chat ??= "above";
      element.style.height = "";
      element.removeAttribute("data-tall");
      const least = element.offsetHeight;
      const covers = spare < least;
      const own = Math.max(least, Math.min(spare - COMFORT, TALLEST));
      element.style.height = `${own}px`;
      element.toggleAttribute("data-tall", own > least + TWO_LINES);
      page.dataset.chat = covers ? "over" : "above";
      page.style.height = visible && !covers ? `${height}px` : "";
      page.style.marginTop = visible ? `${visible.offsetTop}px` : "";
      setCovering(covers);
    };

    fit();
    // What it holds changes too, as when a visitor has given their name.
    const observer = new MutationObserver(fit);
    observer.observe(element.querySelector(".chat") ?? element, { childList: true });
    const listening = new AbortController();
    addEventListener("resize", fit, listening);
    for (const change of ["resize", "scroll"])
      window.visualViewport?.addEventListener(change, fit, listening);
    return () => {
      observer.disconnect();
      listening.abort();
      delete page.dataset.chat;
      page.removeAttribute("style");
    };
  }, []);
  return isCovering;
}

/** The chat on a screen with no room beside the mat. The game stays in view, and can be played. */
export function ChatSheet({ table, onClose }: ChatProps) {
  const sheet = useRef<HTMLElement>(null);
  useDismissal(sheet, onClose);
  const isCovering = useCovering(sheet);

  // It gives way to a turn that comes, but not to the one in which it was opened.
  const isAsked = isAskedToMove(table);
  const hasWaited = useRef(false);
  hasWaited.current ||= !isAsked;
  const typedAt = useRef(-Infinity);
  const [keystrokes, countKeystrokes] = useState(0);
  useEffect(() => {
    if (!isAsked || !isCovering || !hasWaited.current) return;
    const timer = setTimeout(onClose, Math.max(0, typedAt.current + TYPING_MS - Date.now()));
    return () => clearTimeout(timer);
  }, [isAsked, table.turn.value, keystrokes]);

  function noteTyping() {
    typedAt.current = Date.now();
    countKeystrokes(keystrokes + 1);
  }

  return (
    <section
      ref={sheet}
      class="chat-sheet paper"
      role="dialog"
      aria-label={t().chat}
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
