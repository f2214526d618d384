/**
 * Makes `1rem` follow the system's text size, by one way in each browser.
 *
 * A desktop browser's default size is the root's own. So is Android's in Chrome and WebView from
 * 146, which `<meta name="text-scale">` asks for in place of their own enlarging. Older ones zoom
 * the page or its text themselves. That leaves iOS, which tells only through a system font.
 */

const SYSTEM_FONT = "-apple-system-body";
/** That font's size at iOS's usual setting. */
const USUAL_PX = 17;
/** The narrowest phone is 20em wide at the usual text size, and every page is drawn for that. */
const LEAST_EMS = 19.5;

type OnSize = (pixels: number, screenWidth: number) => void;

/** Reports now and at each change. The width includes any scroll bar, which stacking may add. */
function watchText(parent: HTMLElement, font: string, onSize: OnSize): void {
  const probe = parent.appendChild(document.createElement("div"));
  probe.style.cssText = `position: fixed; width: 100vw; height: 1em; visibility: hidden; font: ${font}`;
  const report = () =>
    onSize(Number.parseFloat(getComputedStyle(probe).fontSize), probe.offsetWidth);
  report();
  new ResizeObserver(report).observe(probe);
}

/**
 * Keeps `--dynamic-type` at the factor by which iOS enlarges its text, and marks the root
 * `data-cramped` while a line holds so few words that columns must stack. A media query would
 * know neither that factor, nor the large mode, nor a WebView's zoom.
 */
export function followTextSize(): void {
  const root = document.documentElement;
  if (CSS.supports("font", SYSTEM_FONT)) {
    // Never less than 1: a Mac's font is always 13px, and iOS zooms in on a field under 16px.
    watchText(root, SYSTEM_FONT, (pixels) =>
      root.style.setProperty("--dynamic-type", `${Math.max(1, pixels / USUAL_PX)}`),
    );
  }
  watchText(document.body, "inherit", (pixels, screenWidth) =>
    root.toggleAttribute("data-cramped", screenWidth < pixels * LEAST_EMS),
  );
}
