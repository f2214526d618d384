import { Button } from "../ui/Button";
import { StackedDialog } from "../ui/Dialog";
import type { DraftChop } from "./draft";
import { t } from "./entryTexts";

interface Props {
  chops: DraftChop[];
  nameOf: (id: string) => string;
  onAnswer: (isApart: boolean) => void;
  onClose: () => void;
}

/** Asks whether two chặt that could be one chain were, since the names alone do not say. */
export function RoundDialog({ chops, nameOf, onAnswer, onClose }: Props) {
  const told = chops.map(({ chopper, victim }) => t().chopped(nameOf(chopper), nameOf(victim)));
  return (
    <StackedDialog title={t().askRound} onClose={onClose}>
      <p>{t().inTurn(told)}</p>
      <Button tone="primary" onClick={() => onAnswer(false)}>
        {t().sameRound}
      </Button>
      <Button tone="quiet" onClick={() => onAnswer(true)}>
        {t().otherRound}
      </Button>
    </StackedDialog>
  );
}
