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

/** Keeps `--dynamic-type` at the factor by which iOS enlarges its text. */
export function followDynamicType(): void {
  if (!CSS.supports("font", SYSTEM_FONT)) return;
  const root = document.documentElement;
  const probe = root.appendChild(document.createElement("div"));
  probe.style.cssText = `position: fixed; width: 1em; font: ${SYSTEM_FONT}`;
  // Never less than 1: a Mac's font is always 13px, and iOS zooms in on a field under 16px.
  const follow = () =>
    root.style.setProperty("--dynamic-type", `${Math.max(1, probe.offsetWidth / USUAL_PX)}`);
  follow();
  new ResizeObserver(follow).observe(probe);
}
