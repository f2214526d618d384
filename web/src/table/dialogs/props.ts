import type { TableInfo } from "../../wire";
import type { TableClient } from "../TableClient";

export interface TableDialogProps {
  table: TableClient;
  info: TableInfo;
  onClose: () => void;
}
