/** The drawings on a card, in the units of its 100 × 140 view box. */

import type { JSX } from "preact";
import type { Suit } from "./notation";

/** Each suit fills a 100 × 100 box. */
const SUIT_PATHS: Record<Suit, string> = {
  c: "M50 2a23 23 0 0 1 19 36 23 23 0 1 1-14 34q2 17 13 26H32q11-9 13-26a23 23 0 1 1-14-34A23 23 0 0 1 50 2Z",
  d: "M50 0q18 28 41 50-23 22-41 50Q32 72 9 50 32 28 50 0Z",
  h: "M50 97C36 76 3 58 3 31 3 15 14 5 28 5c10 0 18 6 22 17C54 11 62 5 72 5c14 0 25 10 25 26 0 27-33 45-47 66Z",
  s: "M50 0c13 21 45 36 45 60 0 13-9 22-21 22-8 0-15-4-19-10q2 17 13 26H32q11-9 13-26c-4 6-11 10-19 10C14 82 5 73 5 60 5 36 37 21 50 0Z",
};

export function Pip({ suit, x, y, size }: { suit: Suit; x: number; y: number; size: number }) {
  return <path d={SUIT_PATHS[suit]} transform={`translate(${x} ${y}) scale(${size / 100})`} />;
}

const Head = () => (
  <>
    <path class="art-skin" d="M59 88h12v13l-6 6-6-6Z" />
    <ellipse class="art-skin" cx="65" cy="79" rx="13" ry="15" />
    <path class="art-line" d="M57 78q3 2 5 0m6 0q2 2 5 0" />
  </>
);

const Robe = () => (
  <>
    <path d="M33 134c0-20 7-30 25-35l7 7 7-7c16 5 22 15 22 29q0 6-6 6Z" />
    <path class="art-trim" d="m57 100 8 9 8-9m-8 9-13 12v12" />
    <circle class="art-gold" cx="76" cy="122" r="5" />
  </>
);

/** A scholar in a conical hat, a queen in a khăn vành and a king in a winged cap. */
const COURTS: Record<string, () => JSX.Element> = {
  J: () => (
    <>
      <Head />
      <path class="art-line" d="M61 87q4 3 8 0" />
      <path class="art-gold" d="m65 44 29 26q-29 7-58 0Z" />
      <path class="art-line art-fine" d="M56 53q9 2 18 0M47 61q18 4 36 0" />
    </>
  ),
  Q: () => (
    <>
      <circle class="art-gold" cx="66" cy="69" r="24" />
      <circle cx="66" cy="71" r="19" />
      <circle class="art-trim art-fine" cx="66" cy="72" r="16" />
      <Head />
      <path class="art-hair" d="M51 79c-1-22 29-22 28 0q-9-3-14-11-5 8-14 11Z" />
      <path class="art-red" d="M61 87q4-2 8 0-4 5-8 0Z" />
    </>
  ),
  K: () => (
    <>
      <Head />
      <path class="art-hair" d="M56 88q9-8 18 0-9-3-18 0Zm4 3q5 2 10 0-1 11-5 16-4-5-5-16Z" />
      <path d="M52 63q-13-8-12 0t12 3Zm26 0q17-9 16 0t-16 3Z" />
      <path class="art-gold" d="M51 72V60q0-6 5-7c0-15 18-15 18 0q5 1 5 7v12q-14-4-28 0Z" />
      <circle class="art-red" cx="65" cy="60" r="4" />
    </>
  ),
};

export function Face({ rank, suit }: { rank: string; suit: Suit }) {
  const Court = COURTS[rank];
  const squeezed = rank.length > 1 ? { textLength: 42, lengthAdjust: "spacingAndGlyphs" } : {};
  return (
    <>
      <text class="card-rank" x="25" y="43" {...squeezed}>
        {rank}
      </text>
      <Pip suit={suit} x={9} y={52} size={30} />
      {Court ? (
        <>
          <Robe />
          <Court />
        </>
      ) : (
        <Pip suit={suit} x={40} y={78} size={53} />
      )}
    </>
  );
}

/** Five circles as one path, since a table shows thirty backs. */
const PETALS = [0, 1, 2, 3, 4]
  .map((petal) => (petal * 2 * Math.PI) / 5)
  .map((angle) => `M${42.5 + 11 * Math.sin(angle)} ${70 - 11 * Math.cos(angle)}`)
  .map((start) => `${start}a7.5 7.5 0 0 0 15 0 7.5 7.5 0 0 0-15 0Z`)
  .join("");

export function Back() {
  return (
    <>
      <rect class="art-red" x="6" y="6" width="88" height="128" rx="6" />
      <path
        class="art-trim art-fine"
        d="M13 13h74v114H13Zm37 9 32 48-32 48-32-48ZM13 33l20-20m34 0 20 20m0 74-20 20m-34 0-20-20"
      />
      <path class="art-gold" d={PETALS} />
      <circle class="art-red" cx="50" cy="70" r="4" />
    </>
  );
}
