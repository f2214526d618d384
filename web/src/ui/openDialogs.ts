import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";

interface OpenDialog {
  close: () => void;
}

/** The last is on top. */
export const openDialogs = signal<readonly OpenDialog[]>([]);

export const pinnedNotice = signal<ComponentChildren>(null);

export function closeDialogs(): void {
  for (const dialog of [...openDialogs.peek()].reverse()) dialog.close();
}

/** Shows `notice` above whichever dialog is open, since a dialog hides the page's own news. */
export function usePinnedNotice(notice: ComponentChildren): void {
  useLayoutEffect(() => {
    pinnedNotice.value = notice;
    return () => {
      pinnedNotice.value = null;
    };
  }, [notice]);
}
