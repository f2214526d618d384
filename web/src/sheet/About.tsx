import { useContext, useState } from "preact/hooks";
import { RuleDifferences } from "../house-rules/RuleDifferences";
import { formatChips, language } from "../lib/i18n";
import { links } from "../lib/router";
import { refusalOf } from "../net/api";
import { refusalText } from "../net/refusals";
import { RoomContext } from "../session/room";
import { Confirm } from "../ui/Confirm";
import { Icon } from "../ui/Icon";
import { toast } from "../ui/toast";
import type { Scores } from "../wire";
import { KeeperDialog, ShareDialog } from "./LinkDialogs";
import type { SheetClient } from "./SheetClient";
import { TermsDialog } from "./TermsDialog";
import { settingsOf } from "./TermsFields";
import { t } from "./texts";

function DeleteDialog({ sheet, onClose }: { sheet: SheetClient; onClose: () => void }) {
  async function remove() {
    try {
      await sheet.delete();
      location.replace(links.sheets);
      toast(t().deleted);
    } catch (error) {
      toast(refusalText(refusalOf(error)));
    }
  }
  return (
    <Confirm
      title={t().deleteTitle}
      warning={t().deleteWarning}
      yes={t().delete}
      no={t().keep}
      onYes={remove}
      onClose={onClose}
    />
  );
}

/** The stake and rules, and what can be done with the sheet as a whole. */
export function About({ sheet, scores }: { sheet: SheetClient; scores: Scores }) {
  const [open, setOpen] = useState<"terms" | "share" | "keeper" | "delete" | null>(null);
  const isReachable = useContext(RoomContext) && !sheet.failure.value;
  const close = () => setOpen(null);
  return (
    <section class="sheet-card paper">
      <div class="field-row">
        <h2>{t().stake(formatChips(scores.stake))}</h2>
        {isReachable && sheet.isKeeper && (
          <button
            type="button"
            class="btn btn-quiet"
            aria-label={t().editTerms}
            onClick={() => setOpen("terms")}
          >
            <Icon name="edit" />
            {t().edit}
          </button>
        )}
      </div>
      <RuleDifferences settings={settingsOf(scores.rules)} />
      {isReachable && (
        <div class="sheet-actions">
          <button type="button" class="btn" onClick={() => setOpen("share")}>
            <Icon name="share" />
            {t().share}
          </button>
          <a class="btn" href={`api/sheets/${sheet.id}/csv?language=${language.value}`} download>
            <Icon name="download" />
            {t().csv}
          </a>
          {sheet.isKeeper && (
            <>
              <button type="button" class="btn btn-quiet" onClick={() => setOpen("keeper")}>
                <Icon name="key" />
                {t().addPhone}
              </button>
              <button type="button" class="btn btn-quiet" onClick={() => setOpen("delete")}>
                <Icon name="bin" />
                {t().delete}
              </button>
            </>
          )}
        </div>
      )}
      {open === "terms" && <TermsDialog sheet={sheet} terms={sheet.terms} onClose={close} />}
      {open === "share" && <ShareDialog id={sheet.id} onClose={close} />}
      {open === "keeper" && <KeeperDialog id={sheet.id} onClose={close} />}
      {open === "delete" && <DeleteDialog sheet={sheet} onClose={close} />}
    </section>
  );
}
