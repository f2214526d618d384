import { formatTime } from "../lib/dates";
import { formatChips } from "../lib/i18n";
import { links } from "../lib/router";
import { Icon, Net } from "../ui";
import type { StatementLine } from "../wire";
import { fetchStatement } from "./api";
import { HistoryLayout } from "./components";
import { Timeline } from "./Timeline";
import { t } from "./texts";

const TRANSFERS: StatementLine["reason"][] = ["buy_in", "rebuy", "cash_out"];

function ChipRow({ line }: { line: StatementLine }) {
  const words = (
    <>
      <span class="past-time">{formatTime(line.at)}</span>
      <span class="past-words">
        <b>{t().reasons[line.reason]}</b>
        <span class="hint">
          {t().balances(formatChips(line.wallet), formatChips(line.at_tables))}
        </span>
      </span>
      <Net class="past-net" chips={line.chips} isTransfer={TRANSFERS.includes(line.reason)} />
    </>
  );
  if (!line.game_id) return <div class="past-row">{words}</div>;
  return (
    <a class="past-row" href={links.replay(line.game_id)}>
      {words}
      <Icon name="next" />
    </a>
  );
}

export default function StatementPage() {
  return (
    <HistoryLayout section="statement">
      <Timeline
        fetchLines={fetchStatement}
        timeOf={(line) => line.at}
        drawLine={(line) => <ChipRow line={line} />}
        whenEmpty={t().noChips}
      />
    </HistoryLayout>
  );
}
