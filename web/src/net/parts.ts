import { type ReadonlySignal, signal } from "@preact/signals";
import { loadChunk } from "./upgrade";

export interface Part<Module> {
  /** Null until it has come. */
  module: ReadonlySignal<Module | null>;
  /** A failure throws `RefusedError`, or reloads the page after an upgrade. */
  load(): Promise<void>;
  /** For a part that nobody has asked for yet, so a failure changes nothing. */
  loadQuietly(): Promise<void>;
}

/** `early-socket/plugin.js` lists each part's files in the page. */
function filesOf(name: string): string[] {
  const list = document.querySelector<HTMLMetaElement>(`meta[name="part-${name}"]`);
  return list?.content.split(" ") ?? [];
}

async function download(file: string): Promise<void> {
  // biome-ignore lint/style/noRestrictedGlobals: it only fills the browser's cache
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file}: ${response.status}`);
  await response.blob();
}

/** A browser has six connections, and what the player asks for must not wait for one. */
async function downloadInTurn(files: string[]): Promise<void> {
  for (const file of files) await download(file);
}

/**
 * A module that is left out of the first load, and may be fetched before it is needed.
 *
 * Many browsers never try a failed `import()` again, so that waits until the files are in its cache.
 */
export function lazyPart<Module>(name: string, importModule: () => Promise<Module>): Part<Module> {
  const module = signal<Module | null>(null);
  async function bring(fetchFiles: (files: string[]) => Promise<unknown>): Promise<void> {
    if (module.peek()) return;
    await fetchFiles(filesOf(name));
    module.value = await importModule();
  }
  return {
    module,
    load: () => loadChunk(bring((files) => Promise.all(files.map(download)))),
    loadQuietly: () => bring(downloadInTurn).catch(() => {}),
  };
}
