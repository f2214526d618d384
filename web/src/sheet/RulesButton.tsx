import { useState } from "preact/hooks";
import { HowToPlayDialog } from "../house-rules/HowToPlayDialog";
import { SHEET_GAME } from "../house-rules/rules";
import { defineTexts } from "../lib/i18n";
import { Button } from "../ui/Button";
import type { Scores } from "../wire";

const t = defineTexts({
  vi: { open: "Xem luật và cách tính", title: "Luật của sổ này" },
  en: { open: "Read the rules and prices", title: "This sheet's rules" },
});

/** Opens the rules page, with this sheet's prices and as many players as it has now. */
export function RulesButton({ scores: { stake, rules, players, form } }: { scores: Scores }) {
  const [isOpen, setOpen] = useState(false);
  const playing = players.filter(({ status }) => status === "playing").length;
  const seats = playing >= form.min_players && playing <= form.max_players ? playing : undefined;
  return (
    <>
      <Button tone="quiet" icon="log" onClick={() => setOpen(true)}>
        {t().open}
      </Button>
      {isOpen && (
        <HowToPlayDialog
          title={t().title}
          game={SHEET_GAME}
          table={{ stake, rules, seats }}
          isOnSheet
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
