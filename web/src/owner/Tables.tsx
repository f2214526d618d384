import { links } from "../lib/router";
import { useGameTitle } from "../session";
import { Action, toast } from "../ui";
import type { TableSummary } from "../wire";
import { ask } from "./api";
import { PaperList, Row } from "./components";
import { t } from "./texts";

function TableRow({ table, reload }: { table: TableSummary; reload: () => Promise<void> }) {
  const { id, settings, people, bots, event } = table;
  const game = useGameTitle(settings.game);
  async function close() {
    await ask("close", { target: id });
    toast(t().tableClosed(id));
    await reload();
  }
  return (
    <Row
      title={
        <>
          <a href={links.table(id)}>{id}</a> · {[game, settings.name].filter(Boolean).join(" · ")}
        </>
      }
      note={[...people, ...(bots ? [t().bots(bots)] : [])].join(", ")}
    >
      <Action
        label={t().closeTable}
        tone="quiet"
        question={t().closeQuestion(id)}
        warning={event ? t().closeEventWarning : t().closeWarning}
        act={close}
      />
    </Row>
  );
}

export function Tables() {
  return (
    <PaperList<TableSummary>
      verb="tables"
      whenEmpty={t().noTables}
      drawRow={(table, reload) => <TableRow key={table.id} table={table} reload={reload} />}
    />
  );
}
