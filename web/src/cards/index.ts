export { Pip } from "./art";
export { Card, CardRow } from "./Card";
export type { Suit } from "./notation";
export { cardName, deckOf, HIDDEN, isCard, rankOf } from "./notation";
export { t as cardTexts } from "./texts";
