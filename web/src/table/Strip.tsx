import { useState } from "preact/hooks";
import { ComingLine } from "./changes/ComingLine";
import { PauseRequest } from "./pausing/PauseControls";
import { Bystanders } from "./queue/Bystanders";
import type { TableProps } from "./TableClient";
import "./strip.css";

/** One line above the mat, for whatever matters most besides the game. It is often empty. */
export function Strip({ onPeople, ...props }: TableProps & { onPeople: () => void }) {
  const { asking_for_pause = [], coming, match } = props.info;
  const [heard, setHeard] = useState<number[]>([]);
  const [read, setRead] = useState<string>();
  const changes = JSON.stringify(coming);
  if (!coming && read) setRead(undefined);
  if (asking_for_pause.length === 0 && heard.length > 0) setHeard([]);
  if (match) return null;
  if (asking_for_pause.some((player) => !heard.includes(player))) {
    return <PauseRequest {...props} onDismiss={() => setHeard(asking_for_pause)} />;
  }
  if (coming && changes !== read) {
    return <ComingLine {...props} coming={coming} onDismiss={() => setRead(changes)} />;
  }
  return <Bystanders {...props} onOpen={onPeople} />;
}
