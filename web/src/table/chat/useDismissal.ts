import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useBackHandler } from "../../lib/router";
import { openDialogs } from "../../ui";

/** Those that are open. The last is on top. */
const panes: RefObject<HTMLElement | null>[] = [];

/**
 * For a pane that leaves the page in use. It takes the focus, Back and Escape close it, and the
 * focus then returns to where it was.
 */
export function useDismissal(pane: RefObject<HTMLElement | null>, onClose: () => void): void {
  useBackHandler(onClose);

  useLayoutEffect(() => {
    const [opener, element] = [document.activeElement, pane.current];
    panes.push(pane);
    element?.focus({ preventScroll: true });
    return () => {
      panes.splice(panes.indexOf(pane), 1);
      if (!(opener instanceof HTMLElement) || !element?.contains(document.activeElement)) return;
      queueMicrotask(() => opener.focus({ preventScroll: true }));
    };
  }, []);

  useLayoutEffect(() => {
    function listen(event: KeyboardEvent) {
      if (event.key !== "Escape" || event.isComposing) return;
      if (openDialogs.peek().length > 0 || panes.at(-1) !== pane) return;
      // Or the hand would take it too, and put its cards back.
      event.preventDefault();
      onClose();
    }
    addEventListener("keydown", listen, true);
    return () => removeEventListener("keydown", listen, true);
  });
}
