import { effect } from "@preact/signals";
import { render } from "preact";
// First, so that a component's own styles come after the shared ones and win.
import "./styles/index.css";
import { App } from "./App";
import { firstLanguage, language } from "./lib/i18n";
import { reloadIfUpgraded } from "./net/upgrade";

language.value = firstLanguage();
effect(() => {
  document.documentElement.lang = language.value;
});

// An upgrade takes away the files that this page has not loaded yet.
addEventListener("vite:preloadError", reloadIfUpgraded);

// Browsers offer service workers only in secure contexts, and may refuse one even there.
if (import.meta.env.PROD && "serviceWorker" in navigator) {
  addEventListener("load", () => navigator.serviceWorker.register("worker.js").catch(() => {}));
}

render(<App />, document.getElementById("app") as HTMLElement);
