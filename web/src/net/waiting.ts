import { signal } from "@preact/signals";

/** What is left of the longest wait that the server has asked for. */
export const secondsToWait = signal(0);

let endsAt = 0;
let timer: ReturnType<typeof setTimeout> | undefined;

function tick(): void {
  const left = Math.max(0, endsAt - Date.now());
  secondsToWait.value = Math.ceil(left / 1000);
  clearTimeout(timer);
  if (left) timer = setTimeout(tick, left % 1000 || 1000);
}

export function startWaiting(seconds: number): void {
  endsAt = Math.max(endsAt, Date.now() + seconds * 1000);
  tick();
}
