import type { TableClient } from "../../net/table";
import type { TableInfo } from "../../wire";

export interface TableDialogProps {
  table: TableClient;
  info: TableInfo;
  onClose: () => void;
}
