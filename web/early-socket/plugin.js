import { readFileSync } from "node:fs";

const NAME = "early-socket.js";

export const findEarlySocket = (bundle) =>
  Object.values(bundle).find((file) => file.names?.includes(NAME)).fileName;

/** Vite would merge a module with the app. A classic script also runs before the styles arrive. */
export const earlySocket = () => ({
  name: "early-socket",
  apply: "build",
  buildStart() {
    const source = readFileSync(new URL("./script.js", import.meta.url), "utf8");
    this.emitFile({ type: "asset", name: NAME, source });
  },
  transformIndexHtml: (html, { bundle }) =>
    html.replace("<script", `<script src="./${findEarlySocket(bundle)}"></script>\n    $&`),
});
