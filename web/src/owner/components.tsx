import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { formatDate, formatTime } from "../lib/dates";
import { formatChips } from "../lib/i18n";
import { type OwnersList, refusalOf } from "../net/api";
import { useLiveValue } from "../net/useLive";
import { Button, common, Failure, Loading } from "../ui";
import type { PlayerRow } from "../wire";
import { fetchRows } from "./api";
import { t } from "./texts";

const ROWS_AT_A_TIME = 30;

/** All that the player has, since an empty wallet alone would look like being broke. */
export function chipsOf({ wallet, at_tables }: PlayerRow): string {
  const all = common().chips(wallet + at_tables);
  return at_tables ? t().partAtTables(all, formatChips(at_tables)) : all;
}

export const formatMoment = (at: number) => `${formatTime(at)} ${formatDate(at)}`;

interface ListProps<Row> {
  verb: OwnersList;
  search?: string;
  whenEmpty: string;
  children: (rows: Row[], reload: () => Promise<void>) => ComponentChildren;
}

function Rows<Row>(props: ListProps<Row> & { limit: number; onMore: () => void }) {
  const { verb, search = "", whenEmpty, limit, onMore, children } = props;
  const load = () => fetchRows<Row>(verb, search, limit + 1);
  const { value: rows, adopt, failure, retry } = useLiveValue(verb, ["admin"], load);
  const reload = async () => void (await load().then(adopt, refusalOf));
  if (!rows) return failure ? <Failure code={failure} onRetry={retry} /> : <Loading />;
  if (!rows.length) return <p class="owner-empty">{whenEmpty}</p>;
  return (
    <>
      {children(rows.slice(0, limit), reload)}
      {rows.length > limit && (
        <Button tone="quiet" onClick={onMore}>
          {t().showMore}
        </Button>
      )}
    </>
  );
}

/** The newest rows of one of the room's lists, kept up to date. */
export function List<Row>(props: ListProps<Row>) {
  const [limit, setLimit] = useState(ROWS_AT_A_TIME);
  const more = () => setLimit(limit + ROWS_AT_A_TIME);
  return <Rows {...props} key={`${limit} ${props.search}`} limit={limit} onMore={more} />;
}

interface PaperListProps<Row> extends Omit<ListProps<Row>, "children"> {
  title?: string;
  drawRow: (row: Row, reload: () => Promise<void>) => ComponentChildren;
}

/** A list on a sheet of its own, under a heading if it has a `title`. */
export function PaperList<Row>({ title, drawRow, ...props }: PaperListProps<Row>) {
  const list = (
    <List<Row> {...props}>
      {(rows, reload) => (
        <ul class="owner-rows owner-list paper">{rows.map((row) => drawRow(row, reload))}</ul>
      )}
    </List>
  );
  if (!title) return list;
  return (
    <section class="stack" aria-label={title}>
      <h2 class="section-title">{title}</h2>
      {list}
    </section>
  );
}

interface RowProps {
  title: ComponentChildren;
  note: ComponentChildren;
  children?: ComponentChildren;
}

export function Row({ title, note, children }: RowProps) {
  return (
    <li class="owner-row">
      <span class="owner-words">
        <b>{title}</b>
        <span class="hint">{note}</span>
      </span>
      {children}
    </li>
  );
}
