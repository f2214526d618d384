/** More than a browser's own bars ever take. */
const LEAST_KEYBOARD_PX = 120;

/** What is left in sight while a phone's keyboard covers or pans the page, which it does not resize. */
export function keyboardView(): VisualViewport | null {
  const visible = window.visualViewport;
  if (visible?.scale !== 1) return null;
  return innerHeight - visible.height > LEAST_KEYBOARD_PX || visible.offsetTop > 0 ? visible : null;
}
