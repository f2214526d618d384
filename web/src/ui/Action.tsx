import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./Button";
import { StackedDialog } from "./Dialog";
import { t } from "./texts";
import { busyMarks, useAction } from "./useAction";

interface ConfirmProps {
  title: string;
  warning: string;
  yes: string;
  no: string;
  /** Return the action's promise, and close when it is done. A failure can then be tried again. */
  onYes: () => unknown;
  onClose: () => void;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, warning, yes, no, onYes, onClose }: ConfirmProps) {
  return (
    <StackedDialog title={title} onClose={onClose}>
      <p>{warning}</p>
      <div class="button-row">
        <Button class="btn-large" onClick={onClose}>
          {no}
        </Button>
        <Button tone="primary" class="btn-large" onClick={onYes}>
          {yes}
        </Button>
      </div>
    </StackedDialog>
  );
}

interface Props
  extends Pick<ComponentProps<typeof Button>, "icon" | "tone" | "class" | "disabled"> {
  label: string;
  /** With this it asks first. */
  warning?: string;
  question?: string;
  yes?: string;
  no?: string;
  act: () => Promise<unknown>;
}

/** A button that may ask first, and is then busy until its action is done. */
export function Action({ label, warning, question, yes, no, act, ...button }: Props) {
  const [isAsking, setAsking] = useState(false);
  const { isBusy, run } = useAction();
  function proceed() {
    setAsking(false);
    run(act);
  }
  const ask = () => setAsking(!isBusy);
  return (
    <>
      <Button {...button} {...busyMarks(isBusy)} onClick={warning ? ask : proceed}>
        {label}
      </Button>
      {warning && isAsking && (
        <Confirm
          title={question ?? label}
          warning={warning}
          yes={yes ?? label}
          no={no ?? t().cancel}
          onYes={proceed}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
