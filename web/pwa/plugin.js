import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import { filesOf, findEarlySocket } from "../early-socket/plugin.js";

const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

/** The logo on its own red, out to the edges, for systems that cut an icon to their own shape. */
function withMargin(logo, margin) {
  const side = 64 + 2 * margin;
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${side} ${side}">
    <rect width="${side}" height="${side}" fill="#b92d1f"/>
    ${logo.replace("<svg", `<svg x="${margin}" y="${margin}" width="64" height="64"`)}
  </svg>`;
}

const readPackage = (path) => readFileSync(createRequire(import.meta.url).resolve(path));

/** The picture that chat apps show for a link. */
function drawPreview(logo) {
  const fontBuffers = ["latin", "vietnamese"].map((letters) =>
    readPackage(`@fontsource/be-vietnam-pro/files/be-vietnam-pro-${letters}-700-normal.woff2`),
  );
  const svg = read("./preview.svg")
    .replace("<!-- weave -->", read("../src/styles/weave.svg"))
    .replace("<!-- logo -->", logo.replace("<svg", '<svg width="64" height="64"'));
  return new Resvg(svg, { font: { fontBuffers } }).render().asPng();
}

async function drawIcons() {
  await initWasm(readPackage("@resvg/resvg-wasm/index_bg.wasm"));
  const logo = read("../src/ui/logo.svg");
  const draw = (svg, value) => new Resvg(svg, { fitTo: { mode: "width", value } }).render().asPng();
  return {
    "icons/192.png": draw(logo, 192),
    "icons/512.png": draw(logo, 512),
    "icons/maskable.png": draw(withMargin(logo, 11), 512),
    "icons/apple.png": draw(withMargin(logo, 1), 180),
    "preview.png": drawPreview(logo),
  };
}

function writeWorker(bundle) {
  const isKept = (file) => file.isEntry || file.facadeModuleId?.includes("/src/sheet/");
  const scripts = Object.values(bundle).filter(isKept);
  const files = new Set(scripts.flatMap((each) => filesOf(bundle, each.fileName)));
  const shell = JSON.stringify([findEarlySocket(bundle), ...files]);
  const version = createHash("sha256").update(bundle["index.html"].source).digest("hex");
  return `const SHELL = ${shell};\nconst VERSION = "${version}";\n${read("./worker.js")}`;
}

/** Adds what an installed app needs: its icons and its service worker. */
export const installable = () => ({
  name: "installable",
  apply: "build",
  enforce: "post",
  transformIndexHtml: () => [
    {
      tag: "link",
      injectTo: "head",
      attrs: { rel: "apple-touch-icon", href: "./icons/apple.png" },
    },
  ],
  async generateBundle(_options, bundle) {
    const files = { ...(await drawIcons()), "worker.js": writeWorker(bundle) };
    for (const [fileName, source] of Object.entries(files)) {
      this.emitFile({ type: "asset", fileName, source });
    }
  },
});
