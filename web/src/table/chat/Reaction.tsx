import { type Phrase, phraseTexts } from "../../session";

const INK = "#2b1810";
const GOLD = "#f6c445";
const TEAR = "#3d9be0";
const RED = "#d63425";

const Face = ({ fill = GOLD }) => <circle cx="16" cy="16" r="14.5" fill={fill} stroke="#a8741a" />;
const Line = ({ d }: { d: string }) => <path d={d} fill="none" stroke={INK} stroke-width="1.8" />;
const Hand = ({ transform }: { transform: string }) => (
  <path
    transform={transform}
    fill={GOLD}
    stroke="#8a5a10"
    d="M10 20V9.5a1.5 1.5 0 013 0V16 7.5a1.5 1.5 0 013 0V16 8.5a1.5 1.5 0 013 0V16.5 11a1.5 1.5 0 013 0v11c0 4.5-2.5 7-6.5 7-3.5 0-5-2-6.5-4.5L5.5 18c-.8-2 1.5-3 2.7-1.2z"
  />
);

/** Drawn, because a phone may lack an emoji or show it with another meaning. */
const DRAWINGS = {
  laugh: () => (
    <>
      <Face />
      <Line d="M7.5 13q3-4 6 0M18.5 13q3-4 6 0" />
      <path d="M7.5 17h17a8.5 9 0 01-17 0z" fill={INK} />
      <path d="M9 18h14l-.7 2.2H9.7z" fill="#fff" />
      <path d="M12 24q4-3.5 8 0-4 2.4-8 0z" fill="#ef6a5b" />
      <path
        d="M5.5 14C0 16 0 21 3 21s3-3 2.5-7zM26.5 14c5.5 2 5.5 7 2.5 7s-3-3-2.5-7z"
        fill={TEAR}
      />
    </>
  ),
  wow: () => (
    <>
      <Face />
      <Line d="M8 8.5q2.5-2.5 5-1M24 8.5q-2.5-2.5-5-1" />
      <g fill={INK}>
        <ellipse cx="11" cy="13.5" rx="2" ry="2.6" />
        <ellipse cx="21" cy="13.5" rx="2" ry="2.6" />
        <ellipse cx="16" cy="22.5" rx="3.6" ry="4.5" />
      </g>
    </>
  ),
  cry: () => (
    <>
      <Face />
      <path d="M7 14h4v15.5l-4-2zM21 14h4v13.5l-4 2z" fill={TEAR} />
      <Line d="M6 14h6.5M19.5 14H26M7.5 10q3 0 5-2.5M24.5 10q-3 0-5-2.5" />
      <path d="M12 25c0-9 8-9 8 0-2.5-1-5.5-1-8 0z" fill={INK} />
    </>
  ),
  angry: () => (
    <>
      <Face fill="#f0744d" />
      <Line d="M7 10.5l7 3.5M25 10.5L18 14M11 24q5-5 10 0" />
      <circle cx="11" cy="16" r="1.8" fill={INK} />
      <circle cx="21" cy="16" r="1.8" fill={INK} />
    </>
  ),
  clap: () => (
    <>
      <Hand transform="translate(4.5 0) rotate(-12 16 18)" />
      <Hand transform="translate(-.5 2) rotate(-36 16 18)" />
      <path d="M2.5 7l2 2M7 2.5l1.2 3M13 1.5L12.5 4" stroke={RED} stroke-width="1.8" />
    </>
  ),
  heart: () => (
    <>
      <path d="M16 29C-8 13 7-4 16 8.5 25-4 40 13 16 29z" fill={RED} stroke="#fffaee" />
      <path d="M6.5 12q.5-3.5 3.5-3.5" fill="none" stroke="#ffd9d2" stroke-width="1.8" />
    </>
  ),
} satisfies Partial<Record<Phrase, unknown>>;

export type ReactionName = keyof typeof DRAWINGS;

export const REACTIONS = Object.keys(DRAWINGS) as ReactionName[];

export const isReaction = (phrase: Phrase): phrase is ReactionName => phrase in DRAWINGS;

export function Reaction({ name }: { name: ReactionName }) {
  return (
    <svg class="chat-reaction" viewBox="0 0 32 32" role="img" aria-label={phraseTexts()[name]}>
      {DRAWINGS[name]()}
    </svg>
  );
}
