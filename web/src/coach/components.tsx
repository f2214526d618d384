import { links } from "../lib/router";
import { Icon } from "../ui/Icon";
import { t } from "./texts";
import "./coach.css";

export function HintButton({ onClick }: { onClick: () => void }) {
  return (
    <button
      type="button"
      class="mat-tool"
      data-tool="hint"
      title={`${t().hint} (H)`}
      aria-label={t().hint}
      aria-keyshortcuts="H"
      onClick={onClick}
    >
      <Icon name="bulb" />
    </button>
  );
}

export const CoachLine = ({ words }: { words: string }) => (
  <p class="coach-line" aria-live="polite">
    {words}
  </p>
);

/** In a tab of its own, so that the table goes on in this one. */
export const ReviewLink = ({ game }: { game: string }) => (
  <a class="btn coach-link" href={links.review(game)} target="_blank" rel="noopener">
    <Icon name="bulb" />
    {t().review}
  </a>
);
