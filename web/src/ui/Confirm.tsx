import { Button } from "./Button";
import { StackedDialog } from "./Dialog";

interface Props {
  title: string;
  warning: string;
  yes: string;
  no: string;
  /** Return the action's promise, and close when it is done. A failure can then be tried again. */
  onYes: () => unknown;
  onClose: () => void;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, warning, yes, no, onYes, onClose }: Props) {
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
