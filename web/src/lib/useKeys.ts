import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { preference } from "./preferences";

/** Speech input and some screen readers send single letters, so these can be turned off. */
export const hasShortcuts = preference("shortcuts", true);

const TYPING = "textarea, select, [contenteditable], input:not([type=range])";

/**
 * Offers `onKey` each plain key, as `P` or `Enter`. It returns true if it has used the key.
 * An open dialog keeps the keys to itself, unless `part` lies in it.
 */
export function useKeys(
  onKey: (key: string, target: Element) => boolean,
  part?: RefObject<Element | null>,
): void {
  useLayoutEffect(() => {
    function listen(event: KeyboardEvent) {
      const { key = "", target } = event;
      const isLetter = key.length === 1;
      if (event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented) return;
      if (!(target instanceof Element) || target.matches(TYPING)) return;
      // Somebody who has just opened the chat is typing, though the page stays in use.
      if (target.closest("[role=dialog]")) return;
      const dialogs = [...document.querySelectorAll("dialog[open]")];
      const isCovered = dialogs.some((dialog) => !dialog.contains(part?.current ?? null));
      if (isCovered || (isLetter && !hasShortcuts.value)) return;
      // A key that is held down must not answer the next turn too.
      if (event.repeat && !key.startsWith("Arrow")) return;
      if (onKey(isLetter ? key.toUpperCase() : key, target)) event.preventDefault();
    }
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}
