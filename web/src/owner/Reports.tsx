import { type Phrase, phraseTexts } from "../session";
import { Action } from "../ui";
import type { ReportRow } from "../wire";
import { ask, type OwnerProps } from "./api";
import { formatMoment, List } from "./components";
import { BanButton } from "./PlayerDialog";
import { t } from "./texts";

function Report({ report, reload }: { report: ReportRow; reload: () => Promise<unknown> }) {
  const { at, table_id, reporter_name, lines } = report;
  const reported = lines.at(-1);
  if (!reported) return null;
  async function dismiss() {
    await ask("dismiss-report", { target: reported?.id });
    await reload();
  }
  return (
    <section class="section-card paper">
      <p class="hint">{t().reportedBy(reporter_name || t().gone, table_id, formatMoment(at))}</p>
      <ul class="owner-lines">
        {lines.map((line) => (
          <li key={line.id} class={line === reported ? "warning-note" : undefined}>
            <b>
              <bdi>{line.name || t().gone}</bdi>:
            </b>{" "}
            <bdi>{line.text ?? phraseTexts()[line.phrase as Phrase]}</bdi>
            {line.to && (
              <>
                {" → "}
                <bdi>{line.to_name || t().gone}</bdi>
              </>
            )}
          </li>
        ))}
      </ul>
      <div class="section-actions">
        <Action label={t().dismiss} icon="check" act={dismiss} />
        <BanButton id={reported.player} name={reported.name} onDone={dismiss} />
      </div>
    </section>
  );
}

export function Reports({ onChange }: OwnerProps) {
  return (
    <List<ReportRow> verb="reports" whenEmpty={t().noReports}>
      {(rows, reload) => (
        <div class="section-columns">
          {rows.map((report) => (
            <Report
              key={`${report.reporter} ${report.lines.at(-1)?.id}`}
              report={report}
              reload={() => Promise.all([reload(), onChange()])}
            />
          ))}
        </div>
      )}
    </List>
  );
}
