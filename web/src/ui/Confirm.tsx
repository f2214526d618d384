import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface Props {
  title: string;
  warning: string;
  yes: string;
  no: string;
  onYes: () => void;
  onClose: () => void;
}

/** Asks before something that cannot be undone. */
export function Confirm({ title, warning, yes, no, onYes, onClose }: Props) {
  return (
    <Dialog title={title} onClose={onClose}>
      <div class="form">
        <p>{warning}</p>
        <div class="button-row">
          <Button class="btn-large" onClick={onClose}>
            {no}
          </Button>
          <Button tone="primary" class="btn-large" onClick={onYes}>
            {yes}
          </Button>
        </div>
      </div>
    </Dialog>
  );
}
