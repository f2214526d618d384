import type { TableClient } from "../../net/TableConnection";
import type { TableInfo } from "../../wire";

export interface TableDialogProps {
  table: TableClient;
  info: TableInfo;
  onClose: () => void;
}
