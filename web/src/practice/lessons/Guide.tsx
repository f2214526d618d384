import { useEffect, useRef } from "preact/hooks";
import { type Lesson, readMove, type Scene } from "../../game-kit";
import { Button, Emphasised } from "../../ui";
import { t } from "./texts";

/** A smiling peach blossom. */
const Face = () => (
  <svg class="guide-face" viewBox="-24 -24 48 48" aria-hidden="true">
    {[0, 72, 144, 216, 288].map((angle) => (
      <circle key={angle} class="guide-petal" cy="-13" r="10" transform={`rotate(${angle})`} />
    ))}
    <circle r="12" />
    <path d="M-4.5-4v2M4.5-4v2M-5 3q5 5 10 0" />
  </svg>
);

interface Props {
  /** Missing while there is only the table to watch. */
  line?: string;
  isNudging: boolean;
  onNext?: () => void;
}

export function Guide({ line, isNudging, onNext }: Props) {
  const words = useRef<HTMLParagraphElement>(null);

  // The button that was last pressed may be gone, and the keyboard's place with it.
  useEffect(() => {
    if (document.activeElement === document.body) words.current?.focus();
  });

  return (
    <section class="guide paper" aria-label={t().guide}>
      <Face />
      <p ref={words} role="status" tabIndex={-1}>
        {isNudging && <em translate>{t().nudge} </em>}
        {/* A browser's translation replaces text nodes, so each line gets an element of its own. */}
        <span key={line} translate>
          <Emphasised text={line ?? t().watch} />
        </span>
      </p>
      {onNext && (
        <Button tone="primary" onClick={onNext}>
          {t().next}
        </Button>
      )}
    </section>
  );
}

function targetsOf(page: Element, { ask, about }: Scene, lesson: Lesson): Element[] {
  const all = (selector: string) => [...page.querySelectorAll(selector)];
  if (!ask) return about ? all(about) : [];
  const { verb, cards } = readMove(ask);
  const label = lesson.buttons()[verb] ?? verb;
  return [
    ...cards.flatMap((card) => all(`.mat-dock button:has([data-card="${card}"])`)),
    ...all(".dock-buttons button").filter((button) => button.textContent?.startsWith(label)),
  ];
}

/**
 * Marks what a scene speaks of, and gives back a way to unmark it. This is done from outside,
 * so that the table's own pieces need know nothing of lessons.
 */
export function highlight(page: Element, scene: Scene, lesson: Lesson): () => void {
  const targets = targetsOf(page, scene, lesson);
  for (const target of targets) target.setAttribute("data-pointed", "");
  return () => {
    for (const target of targets) target.removeAttribute("data-pointed");
  };
}
