import { useEffect, useState } from "preact/hooks";
import { loadChunk } from "../../net/upgrade";
import { Button, Dialog, type IconName, Loaded, toast } from "../../ui";
import type { CheckResult, Mark } from "./notes";
import { t } from "./texts";
import "./fairness.css";

const ICONS: Record<Mark, IconName> = {
  seeded: "shieldCheck",
  checked: "shield",
  unsure: "shieldQuestion",
  failed: "warning",
};

/** A green mark needs nobody's attention, so it is in the menu. Any other is in the table's bar. */
export const isGreen = ({ mark }: CheckResult) => mark === "seeded";

/** How the last deal fared in this browser's check. Each outcome has a shape of its own. */
export function FairMark({ result }: { result: CheckResult }) {
  const [isOpen, setOpen] = useState(false);
  const { mark, root } = result;
  useEffect(() => {
    if (mark === "failed") toast(t().headlines.failed);
  }, [mark, root]);
  return (
    <>
      <Button
        tone="quiet"
        icon={ICONS[mark]}
        class={isGreen(result) ? "fair-mark" : "fair-mark btn-icon"}
        data-mark={mark}
        aria-label={t().marks[mark]}
        title={t().marks[mark]}
        onClick={() => setOpen(true)}
      >
        {isGreen(result) && t().title}
      </Button>
      {isOpen && (
        <Dialog title={t().title} onClose={() => setOpen(false)}>
          <Loaded load={() => loadChunk(import("./Explanation"))}>
            {({ Explanation }) => <Explanation result={result} icon={ICONS[mark]} />}
          </Loaded>
        </Dialog>
      )}
    </>
  );
}
