import type { RefObject } from "preact";
import { useEffect } from "preact/hooks";
import { useKeys } from "../lib/useKeys";
import "./keyboard.css";

type Stage = RefObject<HTMLElement | null>;

const isUsable = (element: Element) =>
  element.isConnected && !element.matches(":disabled, [inert] *");

/** When the focused control goes, focus moves to the hand or the dock: never onto a move. */
function keepFocus(stage: Stage): () => void {
  let last: HTMLElement | null = null;
  function note({ type, target }: Event) {
    last = type === "focusin" && target instanceof HTMLElement ? target : null;
  }
  const observer = new MutationObserver(() => {
    const active = document.activeElement;
    if (!last || document.querySelector("dialog[open]")) return;
    const dock = stage.current?.querySelector<HTMLElement>(".mat-dock");
    if (active && active !== document.body && active !== dock && isUsable(active)) return;
    const rest = dock?.querySelector<HTMLElement>("fieldset [tabindex='0']") ?? dock;
    (last !== dock && isUsable(last) ? last : rest)?.focus({ preventScroll: true });
  });
  observer.observe(document.body, {
    subtree: true,
    childList: true,
    attributeFilter: ["disabled", "inert"],
  });
  addEventListener("focusin", note);
  addEventListener("pointerdown", note);
  return () => {
    observer.disconnect();
    removeEventListener("focusin", note);
    removeEventListener("pointerdown", note);
  };
}

/** A key presses the button that names it in `aria-keyshortcuts`, and focus is never lost. */
export function useKeyboard(stage: Stage): void {
  useEffect(() => keepFocus(stage), [stage]);
  useKeys((key) => {
    if (key.length > 1) return false;
    const selector = `button:enabled[aria-keyshortcuts="${CSS.escape(key)}"]`;
    const button = stage.current?.querySelector<HTMLElement>(selector);
    if (!button || getComputedStyle(button).visibility === "hidden") return false;
    button.click();
    return true;
  });
}
