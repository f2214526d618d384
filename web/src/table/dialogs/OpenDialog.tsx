/** Of a table's dialogs, only the one for sitting down is in the first load. */

import { useEffect } from "preact/hooks";
import { lazyPart } from "../../net/parts";
import { useDialogPart } from "../../ui";
import { isRemoved } from "../TableClient";
import { SitDialog } from "./BuyIn";
import type { DialogsProps } from "./TableDialogs";

export const dialogs = lazyPart("dialogs", () => import("./TableDialogs"));

function Sitting({ table, info, event, open, position }: DialogsProps & { position?: number }) {
  // A seat may be taken or barred while the dialog is open.
  const isMoot = !!table.mySeat.value || !!event || isRemoved(table);
  useEffect(() => {
    if (isMoot) open(null);
  }, [isMoot]);
  return <SitDialog table={table} info={info} position={position} onClose={() => open(null)} />;
}

function Fetched(props: DialogsProps) {
  const TableDialogs = useDialogPart(dialogs, () => props.open(null))?.TableDialogs;
  return TableDialogs ? <TableDialogs {...props} /> : null;
}

export function OpenDialog(props: DialogsProps) {
  const { opened } = props;
  if (opened.dialog !== "sit") return <Fetched {...props} />;
  return <Sitting {...props} position={opened.position} />;
}
