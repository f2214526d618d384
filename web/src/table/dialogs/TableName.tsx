import type { TableInfo } from "../../wire";

/** In full, since the top bar may have had to cut it short. */
export function TableName({ info: { settings } }: { info: TableInfo }) {
  return settings.name ? <p class="table-name">{settings.name}</p> : null;
}
