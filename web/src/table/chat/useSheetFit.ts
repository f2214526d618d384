import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { keyboardView } from "../../ui";

const TALLEST = 280;
/** With this much more than its least, the table's cards are of a good size. */
const COMFORT = 130;
/** With this much more than its own least, the reactions get a row to themselves. */
const TWO_LINES = 110;

/**
 * The sheet takes the top bar's place, and whatever height the table can spare, so the hand and the
 * buttons stay where they are. If that is too little, it lies over the top of the mat, and this
 * returns true.
 */
export function useSheetFit(sheet: RefObject<HTMLElement | null>): boolean {
  const [isCovering, setCovering] = useState(false);
  useLayoutEffect(() => {
    const element = sheet.current;
    const page = element?.closest<HTMLElement>(".table-page");
    const stage = page?.querySelector(".mat-stage");
    if (!element || !page || !stage) return;

    const fit = () => {
      const visible = keyboardView();
      const height = visible?.height ?? innerHeight;
      element.toggleAttribute("data-keyboard", !!visible);
      const strip = stage.previousElementSibling?.clientHeight ?? 0;
      // A result needs less, but the next game comes by itself.
      const needed = getComputedStyle(stage).getPropertyValue("--least-height");
      const spare = height - strip - (Number.parseFloat(needed) || 0);
      page.dataset.chat ??= "above";
      element.style.height = "";
      element.removeAttribute("data-tall");
      const least = element.offsetHeight;
      const covers = spare < least;
      const own = Math.max(least, Math.min(spare - COMFORT, TALLEST));
      element.style.height = `${own}px`;
      element.toggleAttribute("data-tall", own > least + TWO_LINES);
      page.dataset.chat = covers ? "over" : "above";
      page.style.height = visible && !covers ? `${height}px` : "";
      page.style.marginTop = visible ? `${visible.offsetTop}px` : "";
      const middle = stage.querySelector(".mat-centre")?.getBoundingClientRect();
      const covered = middle ? Math.min(own - middle.top, middle.height / 3) : 0;
      page.style.setProperty("--covered", `${Math.max(0, covered)}px`);
      setCovering(covers);
    };

    fit();
    // A visitor's form gives way to the field, and a strip may come above the mat.
    const observer = new MutationObserver(fit);
    for (const each of page.querySelectorAll(".chat, .table-main")) {
      observer.observe(each, { childList: true });
    }
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("resize", fit, options);
    for (const change of ["resize", "scroll"])
      window.visualViewport?.addEventListener(change, fit, options);
    return () => {
      observer.disconnect();
      listening.abort();
      delete page.dataset.chat;
      page.removeAttribute("style");
    };
  }, []);
  return isCovering;
}
