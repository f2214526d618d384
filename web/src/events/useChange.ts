import { useState } from "preact/hooks";
import { toastFailure } from "../ui/toast";
import { changeEvent } from "./api";
import type { EventProps } from "./Followed";

/** Asks for a change to the event, and shows its effect, or says why there is none. */
export function useChange({ event, refresh }: EventProps) {
  const [isBusy, setBusy] = useState(false);

  async function change(method: string, path: string, body?: object) {
    setBusy(true);
    await changeEvent(event.id, method, path, body).then(refresh, toastFailure);
    setBusy(false);
  }
  return { change, isBusy };
}
