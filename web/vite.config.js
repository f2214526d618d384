import { defineConfig } from "vite";
import { installable } from "./pwa/plugin.js";

export default defineConfig({
  // Relative addresses let the room live under any path behind a proxy.
  base: "./",
  logLevel: "warn",
  plugins: [installable()],
  build: {
    outDir: "../src/chieubai/server/static",
    emptyOutDir: true,
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
  },
  // The unit tests share a busy machine with the rest of `make test`.
  test: { testTimeout: 30_000 },
});
