import { defineConfig } from "vite";
import { earlySocket } from "./early-socket/plugin.js";
import { installable } from "./pwa/plugin.js";

export default defineConfig({
  // Relative addresses let the room live under any path behind a proxy.
  base: "./",
  logLevel: "warn",
  plugins: [earlySocket(), installable()],
  build: {
    // The oldest browsers that work. `styles/old-browser.css` tells older ones so.
    target: ["safari15.4", "ios15.4", "chrome108", "firefox121"],
    outDir: "../src/chieubai/server/static",
    emptyOutDir: true,
    // The content security policy allows no font or script from a data: address.
    assetsInlineLimit: 0,
    // Drawing the pictures is most of a short build, which is no news.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  // The unit tests share a busy machine with the rest of `make test`.
  test: { testTimeout: 30_000 },
});
