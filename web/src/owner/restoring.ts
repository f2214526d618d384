import { links } from "../lib/router";
import { RefusedError, refusalOf, send } from "../net/api";
import type { Backup, HostChoices, Me, Problem, Reopening } from "../wire";

const RETRY_MS = 400;

/** Unlike `request`, it has no time limit, since a large backup takes minutes. */
async function post<Answer>(verb: string, body: Blob, code?: string): Promise<Answer> {
  const headers: HeadersInit = code ? { "X-Owner-Code": code } : {};
  const unreachable = () => Promise.reject(new RefusedError("unreachable"));
  // biome-ignore lint/style/noRestrictedGlobals: a restore replaces the database that keeps the keys
  const response = await fetch(`api/admin/host/${verb}`, { method: "POST", headers, body }).catch(
    unreachable,
  );
  // A proxy refuses a large file with a page of its own.
  if (response.status === 413) throw new RefusedError("too_large");
  const answer: unknown = await response.json().catch(unreachable);
  if (!response.ok) throw new RefusedError((answer as Partial<Problem>).code ?? "unavailable");
  return answer as Answer;
}

const postJson = <Answer>(verb: string, body: object) =>
  post<Answer>(verb, new Blob([JSON.stringify(body)], { type: "application/json" }));

export const fetchChoices = (code: string) => postJson<HostChoices>("choices", { code });

export const carryOn = (code: string, owner: number) =>
  send<Me>("POST", "admin/host/carry-on", { code, owner });

export const uploadBackup = (file: File, code?: string) => post<Backup>("upload", file, code);

/** Waits for the room to open again, and loads it afresh as its owner. It never returns. */
async function enterAgain({ code }: Reopening): Promise<never> {
  let answer = await fetchChoices(code).catch(refusalOf);
  while (answer === "unavailable" || answer === "unreachable") {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    answer = await fetchChoices(code).catch(refusalOf);
  }
  // With no owner, or several, the page of the owner's link asks who this is.
  const [only, another] = typeof answer === "string" ? [] : answer.owners;
  const isIn = only && !another && (await carryOn(code, only.id).then(Boolean, () => false));
  history.replaceState(null, "", isIn ? links.owner : `#/claim/${code}`);
  location.reload();
  return new Promise(() => {});
}

export const restoreBackup = ({ name }: Backup, code?: string) =>
  postJson<Reopening>("restore", { name, code }).then(enterAgain);

export const startNewRoom = (code: string) =>
  postJson<Reopening>("new-room", { code }).then(enterAgain);
