import { useEffect, useState } from "preact/hooks";
import { Dialog, Icon, IconButton, type IconName, ScrollableText, toast } from "../../ui";
import type { CheckResult, Mark } from "./notes";
import { t } from "./texts";
import "./fairness.css";

const ICONS: Record<Mark, IconName> = {
  seeded: "shieldCheck",
  checked: "shield",
  unsure: "shieldQuestion",
  failed: "warning",
};

function reasonFor({ mark, fault, doubt, late }: CheckResult): string {
  if (fault) return `${t().faults[fault]} ${t().advice}`;
  if (doubt) return `${t().doubts[doubt](late.join(", "))} ${t().unsure}`;
  return mark === "seeded" ? t().seeded : t().checked;
}

function Explanation({ result }: { result: CheckResult }) {
  const { mark, root, seed, tally } = result;
  return (
    <ScrollableText>
      <h3 class="fair-headline" data-mark={mark}>
        <Icon name={ICONS[mark]} />
        {t().headlines[mark]}
      </h3>
      <p>{reasonFor(result)}</p>
      {tally.deals > 1 && <p>{t().tally(tally.seeded, tally.deals)}</p>}
      <div>
        <h3 class="field-label">{t().limitsTitle}</h3>
        <p>{t().limits}</p>
      </div>
      <dl class="fair-numbers">
        <dt class="field-label">{t().root}</dt>
        <dd>{root}</dd>
        {seed && (
          <>
            <dt class="field-label">{t().seed}</dt>
            <dd>{seed}</dd>
          </>
        )}
      </dl>
    </ScrollableText>
  );
}

/** How the last deal fared in this browser's check. Each outcome has a shape of its own. */
export function FairMark({ result }: { result: CheckResult }) {
  const [isOpen, setOpen] = useState(false);
  const { mark, root } = result;
  useEffect(() => {
    if (mark === "failed") toast(t().headlines.failed);
  }, [mark, root]);
  return (
    <>
      <IconButton
        icon={ICONS[mark]}
        class="fair-mark"
        data-mark={mark}
        label={t().marks[mark]}
        title={t().marks[mark]}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Dialog title={t().title} onClose={() => setOpen(false)}>
          <Explanation result={result} />
        </Dialog>
      )}
    </>
  );
}
