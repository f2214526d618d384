import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { isLargeMode } from "../lib/preferences";
import { fitTo, USUAL_TEXT } from "./fit";

/** Tells the styles of the `.mat-stage` around `board` which layout fits it, and at what size. */
export function useFit(board: RefObject<HTMLElement | null>): void {
  const isLarge = isLargeMode.value;
  useLayoutEffect(() => {
    const element = board.current?.closest<HTMLElement>(".mat-stage");
    if (!element) return;
    // An Android app's built-in browser enlarges text but no length, so a line of text is measured.
    const gauge = document.body.appendChild(document.createElement("div"));
    gauge.className = "text-gauge";

    const fit = () => {
      const { clientWidth: width, clientHeight: height, style } = element;
      const rem = gauge.getBoundingClientRect().height || 16;
      const { text, isLargeText, isWide, isCompact, size } = fitTo({ width, height, rem, isLarge });
      style.setProperty("--stage-width", `${width}px`);
      style.setProperty("--stage-height", `${height}px`);
      style.setProperty("--unit", `${text / USUAL_TEXT}px`);
      style.setProperty("--fitted-text", `${text / rem}rem`);
      element.toggleAttribute("data-large-text", isLargeText);
      element.toggleAttribute("data-wide", isWide);
      element.toggleAttribute("data-compact", isCompact);
      element.dataset.size = size;
    };

    fit();
    const observer = new ResizeObserver(fit);
    observer.observe(element);
    observer.observe(gauge);
    return () => {
      observer.disconnect();
      gauge.remove();
    };
  }, [isLarge]);
}
