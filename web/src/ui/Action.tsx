import type { ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { Button } from "./Button";
import { Confirm } from "./Confirm";
import { t } from "./texts";
import { busyMarks, useAction } from "./useAction";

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
