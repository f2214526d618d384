import { useEffect, useState } from "preact/hooks";
import { useWakeLock } from "../lib/useWakeLock";
import type { TableInfo } from "../wire";
import type { TableClient } from "./TableClient";

const PUT_DOWN_MS = 5 * 60_000;

/** Keeps a seated player's screen on. A solo game waits for days, which a battery does not. */
export function useScreenOn(table: TableClient, info: TableInfo): void {
  const turn = table.turn.value;
  const [stillAt, setStillAt] = useState<number | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setStillAt(turn), PUT_DOWN_MS);
    return () => clearTimeout(timer);
  }, [turn]);
  useWakeLock(table.mySeat.value !== null && !(info.solo && stillAt === turn));
}
