import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import "./toast-room.css";

/** A button that starts within this of the mat's top is in an upper corner. */
const CORNER_PX = 30;

/**
 * Tells the styles where toasts and rings may lie: on the mat, between the buttons in its upper
 * corners, and above the viewer's own place. `layout` changes when those are other elements.
 */
export function useToastRoom(floor: RefObject<HTMLElement | null>, layout: string): void {
  useLayoutEffect(() => {
    const mat = floor.current;
    const own = mat?.querySelector('[data-slot="bottom"]');
    if (!mat || !own) return;
    const { style } = document.documentElement;

    const measure = () => {
      const { top, left, right, bottom } = mat.getBoundingClientRect();
      const kept = [...own.children, ...mat.querySelectorAll(".mat-tool")]
        .map((each) => each.getBoundingClientRect())
        .filter(({ width }) => width > 0);
      const corners = kept.filter((box) => box.top < top + CORNER_PX);
      const below = kept.filter((box) => !corners.includes(box));
      const inset = Math.max(
        0,
        ...corners.map((box) => Math.min(box.right - left, right - box.left)),
      );
      const end = Math.min(bottom, ...below.map((box) => box.top));
      const sides = [top, innerWidth - right + inset, innerHeight - end, left + inset];
      style.setProperty("--toast-room", sides.map((side) => `${side}px`).join(" "));
    };

    const observer = new ResizeObserver(measure);
    for (const each of [document.body, mat, own, ...own.children]) observer.observe(each);
    return () => {
      observer.disconnect();
      style.removeProperty("--toast-room");
    };
  }, [layout]);
}
