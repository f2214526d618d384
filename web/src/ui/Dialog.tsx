import type { ComponentChildren, ComponentProps } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useBackHandler } from "../lib/router";
import { Button, IconButton } from "./Button";
import { keyboardView } from "./keyboardView";
import { openDialogs, pinnedNotice } from "./openDialogs";
import { t } from "./texts";
import { ToastRegion } from "./toast";
import "./dialog.css";

interface Props {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** Returns the way to stop. */
function fitAboveKeyboard(frame: HTMLElement): () => void {
  const visible = window.visualViewport;
  function fit() {
    const view = keyboardView();
    frame.toggleAttribute("data-keyboard", !!view);
    frame.style.top = view ? `${view.offsetTop}px` : "";
    frame.style.height = view ? `${view.height}px` : "";
  }
  function fitAndReveal() {
    fit();
    if (frame.hasAttribute("data-keyboard")) {
      frame.querySelector("input:focus")?.scrollIntoView({ block: "nearest" });
    }
  }
  fit();
  visible?.addEventListener("resize", fitAndReveal);
  visible?.addEventListener("scroll", fit);
  return () => {
    visible?.removeEventListener("resize", fitAndReveal);
    visible?.removeEventListener("scroll", fit);
  };
}

/** A modal that is open for as long as it is rendered. Back closes it. */
export function Dialog({ title, onClose, children }: Props) {
  const frame = useRef<HTMLDialogElement>(null);
  const isPressedOutside = useRef(false);
  const titleId = useId();
  const self = useRef({ close: onClose }).current;
  self.close = onClose;
  const isOnTop = openDialogs.value.at(-1) === self;
  useBackHandler(onClose);

  useLayoutEffect(() => {
    const opener = document.activeElement;
    frame.current?.showModal();
    const stopFitting = frame.current && fitAboveKeyboard(frame.current);
    openDialogs.value = [...openDialogs.peek(), self];
    return () => {
      openDialogs.value = openDialogs.peek().filter((each) => each !== self);
      stopFitting?.();
      if (opener instanceof HTMLElement) queueMicrotask(() => opener.focus());
    };
  }, []);

  // It closes on a whole tap, which then cannot land on the page. A drag out of a field is none.
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: Escape closes it
    <dialog
      ref={frame}
      class="dialog-frame"
      aria-labelledby={titleId}
      data-pinned={pinnedNotice.value ? "" : undefined}
      onClose={onClose}
      onPointerDown={({ target }) => {
        isPressedOutside.current = target === frame.current;
      }}
      onClick={({ target }) => target === frame.current && isPressedOutside.current && onClose()}
    >
      <div class="dialog paper">
        <div class="dialog-head">
          {/* Focus starts here, so that a phone's keyboard stays down until it is wanted. */}
          <h2 id={titleId} tabIndex={-1}>
            {title}
          </h2>
          <IconButton icon="close" label={t().close} onClick={onClose} />
        </div>
        <div class="dialog-body">{children}</div>
      </div>
      {isOnTop && (
        <>
          <div class="dialog-notice" aria-live="polite">
            {pinnedNotice.value}
          </div>
          <ToastRegion />
        </>
      )}
    </dialog>
  );
}

/** A dialog whose parts are spaced like a form's. */
export const StackedDialog = ({ children, ...rest }: Props) => (
  <Dialog {...rest}>
    <div class="form">{children}</div>
  </Dialog>
);

interface OpenerProps extends Pick<ComponentProps<typeof Button>, "icon" | "tone"> {
  label: string;
  children: (close: () => void) => ComponentChildren;
}

/** A button that opens a dialog of the same name. */
export function Opener({ label, children, ...button }: OpenerProps) {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return (
    <>
      <Button {...button} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && (
        <Dialog title={label} onClose={close}>
          {children(close)}
        </Dialog>
      )}
    </>
  );
}
