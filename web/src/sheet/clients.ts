import { SheetClient } from "./SheetClient";
import { storeOf } from "./storage";

const clients = new Map<string, SheetClient>();

/** One for each sheet, whichever page asks, so that its changes go out in one line. */
export function clientOf(id: string): SheetClient {
  const client = clients.get(id) ?? new SheetClient(id, storeOf(id));
  clients.set(id, client);
  return client;
}
