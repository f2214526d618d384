import { useEffect } from "preact/hooks";
import type { Part } from "../net/parts";
import { me } from "../session";
import type { TableClient } from "./TableClient";

/** A visitor's line is left free at first, for signing up. */
const VISITORS_WAIT_MS = 2000;

/** Fetches a part once the table is drawn, and after each lost connection until it has come. */
export function useAtHand(table: TableClient, part: Part<unknown>): void {
  const isLive = table.status.value === "live";
  const isVisitor = me.value === null;
  useEffect(() => {
    if (!isLive) return;
    const timer = setTimeout(part.loadQuietly, isVisitor ? VISITORS_WAIT_MS : 0);
    return () => clearTimeout(timer);
  }, [isLive, isVisitor]);
}
