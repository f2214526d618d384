import type { ComponentChildren } from "preact";
import { formatNet } from "../lib/i18n";

/** The last word, with any number or emoji after it: "Minh 2". */
const GIVEN_NAME = /\S*\p{L}\S*(?: [^\p{L} ]+)*$/u;

/** A name on one line. Vietnamese people go by its last word, so the words before it give way. */
export function Name({ name, class: extra = "" }: { name: string; class?: string }) {
  const start = Math.max(name.search(GIVEN_NAME), 0);
  return (
    <span class={`name ${extra}`.trim()} title={name}>
      {start > 0 && <span class="name-family cuts-text">{name.slice(0, start)}</span>}
      <span class="name-given cuts-text">{name.slice(start)}</span>
    </span>
  );
}

/** A gain or a loss. `isTransfer`: the chips only moved between a player's wallet and seat. */
export const Net = (props: { chips: number; class: string; isTransfer?: boolean }) => (
  <b class={props.class} data-sign={props.isTransfer ? 0 : Math.sign(props.chips)}>
    {formatNet(props.chips)}
  </b>
);

/** Text in which `*starred words*` are bold. */
export function Emphasised({ text }: { text: string }) {
  return (
    <>{text.split("*").map((part, index) => (index % 2 ? <b key={index}>{part}</b> : part))}</>
  );
}

/** A dialog's long text. With no control in it, a keyboard could not otherwise scroll it. */
export function ScrollableText({ children }: { children: ComponentChildren }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: see above
    <div class="form" tabIndex={0}>
      {children}
    </div>
  );
}
