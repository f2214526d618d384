import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { refusalOf } from "../net/api";
import { refusalText } from "../net/refusals";
import "./toast.css";

const SHOWN_MS = 4000;

const message = signal<{ text: string } | null>(null);
let timer: number | undefined;

/** Says one line for a few seconds, in place of the last one. */
export function toast(text: string): void {
  message.value = { text };
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    message.value = null;
  }, SHOWN_MS);
}

/** Says why a request failed. */
export const toastFailure = (error: unknown) => toast(refusalText(refusalOf(error)));

export function Toaster() {
  const bubble = useRef<HTMLParagraphElement>(null);
  const shown = message.value;

  // Only a popover can be drawn over an open dialog. Older browsers show it as a plain box.
  useLayoutEffect(() => {
    bubble.current?.togglePopover?.(false);
    bubble.current?.togglePopover?.(true);
  }, [shown]);

  return (
    <div role="status">
      {shown && (
        <p ref={bubble} class="toast paper" popover="manual">
          {shown.text}
        </p>
      )}
    </div>
  );
}
