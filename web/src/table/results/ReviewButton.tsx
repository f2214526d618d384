import { coachTexts } from "../../coach";
import { gameOf } from "../../games";
import { canReview } from "../../session";
import { Button } from "../../ui";
import type { TableInfo, View } from "../../wire";

interface Props {
  view: View;
  info: TableInfo;
  onClick: () => void;
}

/** It is for those who played the game, outside an event. */
export function ReviewButton({ view, info, onClick }: Props) {
  if (view.seat === null || info.match || !gameOf(view).coach || !canReview(view.game)) return null;
  return (
    <Button icon="bulb" aria-haspopup="dialog" onClick={onClick}>
      {coachTexts().review}
    </Button>
  );
}
