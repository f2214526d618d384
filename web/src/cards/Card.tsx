import { Back, Face } from "./art";
import { cardName, HIDDEN, rankOf, suitOf } from "./notation";
import { t } from "./texts";
import "./cards.css";

/** One card, `--card-width` wide. `??` is face down. */
export function Card({ card }: { card: string }) {
  const suit = card === HIDDEN ? undefined : suitOf(card);
  return (
    <svg
      class="playing-card"
      viewBox="0 0 100 140"
      role="img"
      aria-label={cardName(card)}
      data-card={card}
      data-suit={suit}
    >
      {suit ? <Face rank={rankOf(card)} suit={suit} /> : <Back />}
    </svg>
  );
}

/** A closed eye. */
const SecretMark = () => (
  <svg class="card-secret" viewBox="0 0 24 24" role="img" aria-label={t().secret}>
    <path d="M5 9q7 8 14 0M12 13v4M8 12l-2 3.5M16 12l2 3.5" />
  </svg>
);

interface RowProps {
  cards: readonly string[];
  /** How many of the first cards are face down to everybody else. */
  secret?: number;
}

/** Cards side by side, `--card-step` apart, or closer when there is no room. */
export function CardRow({ cards, secret = 0 }: RowProps) {
  return (
    <span class="card-row" translate={false}>
      {cards.map((card, index) => (
        <span key={card === HIDDEN ? index : card} data-secret={index < secret || undefined}>
          <Card card={card} />
          {index < secret && card !== HIDDEN && <SecretMark />}
        </span>
      ))}
    </span>
  );
}
