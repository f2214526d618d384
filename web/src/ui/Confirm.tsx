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
          <button type="button" class="btn btn-large" onClick={onClose}>
            {no}
          </button>
          <button type="button" class="btn btn-primary btn-large" onClick={onYes}>
            {yes}
          </button>
        </div>
      </div>
    </Dialog>
  );
}
