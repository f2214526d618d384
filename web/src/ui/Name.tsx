import "./name.css";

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
