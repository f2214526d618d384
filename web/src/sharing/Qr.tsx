import { useEffect, useState } from "preact/hooks";
import { refusalOf, request } from "../net/api";
import { type RefusalCode, refusalText } from "../net/refusals";
import type { QrCode } from "../wire";
import "./sharing.css";

/** Scanners need this many light squares around a code. */
const MARGIN = 4;

function Squares({ rows, label }: QrCode & { label: string }) {
  const side = rows.length + 2 * MARGIN;
  const runs = rows.flatMap((row, y) =>
    [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y + 0.5}h${run[0].length}`),
  );
  return (
    <svg viewBox={`${-MARGIN} ${-MARGIN} ${side} ${side}`} role="img" aria-label={label}>
      <path d={runs.join("")} />
    </svg>
  );
}

export function Qr({ text, label }: { text: string; label: string }) {
  const [answer, setAnswer] = useState<QrCode | RefusalCode | null>(null);
  useEffect(() => {
    request<QrCode>("POST", "qr", { text }).catch(refusalOf).then(setAnswer);
  }, [text]);
  if (typeof answer === "string") return <p class="form-error">{refusalText(answer)}</p>;
  return <div class="qr">{answer && <Squares rows={answer.rows} label={label} />}</div>;
}
