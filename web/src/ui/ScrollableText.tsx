import type { ComponentChildren } from "preact";

/** A dialog's long text. With no control in it, a keyboard could not otherwise scroll it. */
export function ScrollableText({ children }: { children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: see above
    <div class="form" tabIndex={0}>
      {children}
    </div>
  );
}
