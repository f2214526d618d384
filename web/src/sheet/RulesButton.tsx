import { useState } from "preact/hooks";
import { SHEET_GAME } from "../house-rules/rules";
import { defineTexts } from "../lib/i18n";
import { loadChunk } from "../net/upgrade";
import { Button } from "../ui/Button";
import { Dialog } from "../ui/Dialog";
import { Loaded } from "../ui/Loaded";
import { ScrollableText } from "../ui/ScrollableText";
import type { Scores } from "../wire";

const t = defineTexts({
  vi: { open: "Xem luật và cách tính", title: "Luật của sổ này" },
  en: { open: "Read the rules and prices", title: "This sheet's rules" },
});

const load = () => loadChunk(import("../house-rules/HowToPlay"));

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
        <Dialog title={t().title} onClose={() => setOpen(false)}>
          <ScrollableText>
            <Loaded load={load}>
              {({ default: HowToPlay }) => (
                <HowToPlay game={SHEET_GAME} table={{ stake, rules, seats }} isOnSheet />
              )}
            </Loaded>
          </ScrollableText>
        </Dialog>
      )}
    </>
  );
}
