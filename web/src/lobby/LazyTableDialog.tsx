import type { ComponentProps } from "preact";
import { lazyPart } from "../net/parts";
import { useDialogPart } from "../ui";
import type { NewTableDialog } from "./NewTableDialog";

export const tableForm = lazyPart("table-form", () => import("./NewTableDialog"));

/** `NewTableDialog`, for a page whose first load must be small. */
export function LazyTableDialog(props: ComponentProps<typeof NewTableDialog>) {
  const Fetched = useDialogPart(tableForm, props.onClose)?.NewTableDialog;
  return Fetched ? <Fetched {...props} /> : null;
}
