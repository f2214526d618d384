import type { Club } from "../wire";

export interface ClubProps {
  club: Club;
  /** Takes the club as the server has it after a change. */
  onChange: (club: Club) => void;
}

export type ClubDialogProps = ClubProps & { onClose: () => void };
