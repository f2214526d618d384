import { type Lesson, readMove, type Scene } from "../game-kit/lesson";

function targetsOf(stage: Element, { ask, about }: Scene, lesson: Lesson): Element[] {
  const all = (selector: string) => [...stage.querySelectorAll(selector)];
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
export function highlight(stage: Element, scene: Scene, lesson: Lesson): () => void {
  const targets = targetsOf(stage, scene, lesson);
  for (const target of targets) target.setAttribute("data-pointed", "");
  return () => {
    for (const target of targets) target.removeAttribute("data-pointed");
  };
}
