import { useState } from "preact/hooks";
import { AgainstBotsDialog } from "../lobby/AgainstBotsDialog";
import { Button } from "../ui/Button";
import { t } from "./texts";

/** As many opponents as the lesson had. */
const BOTS = 2;

/** Leads from a lesson to a first game for chips, against bots. */
export function PlayNow({ game }: { game: string }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button tone="gold" onClick={() => setOpen(true)}>
        {t().playNow}
      </Button>
      {isOpen && (
        <AgainstBotsDialog game={game} bots={BOTS} onClose={() => setOpen(false)}>
          <p>{t().forChips}</p>
        </AgainstBotsDialog>
      )}
    </>
  );
}
