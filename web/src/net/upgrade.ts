import { RefusedError } from "./api";

const entry = document.querySelector("script[type=module]")?.getAttribute("src") ?? "";

let checking: Promise<void> | null = null;

async function reloadUnless(isFine: (page: string) => boolean): Promise<void> {
  // biome-ignore lint/style/noRestrictedGlobals: it only reads the page
  const page = await fetch("./", { cache: "no-cache" })
    .then((response) => (response.ok ? response.text() : null))
    .catch(() => null);
  if (page === null || isFine(page)) return;
  location.reload();
  await new Promise(() => {});
}

/** Reloads, and never returns, if the server now has another client. So it cannot loop. */
export function reloadIfUpgraded(): Promise<void> {
  checking ??= reloadUnless((page) => page.includes(entry)).finally(() => {
    checking = null;
  });
  return checking;
}

/** Returns only if the server cannot be reached. */
export const reloadIfReachable = () => reloadUnless(() => false);

/** A failed `import()`. Many browsers never try it again until the page is reloaded. */
export class ChunkError extends RefusedError {}

/** Awaits an `import()`, and fails as a request does. */
export const loadChunk = <Module>(loading: Promise<Module>): Promise<Module> =>
  loading.catch(async () => {
    await reloadIfUpgraded();
    throw new ChunkError("unreachable");
  });
