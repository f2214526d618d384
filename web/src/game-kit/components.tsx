/** Small things that lie on the mat in any game. */

import type { ComponentChildren } from "preact";
import { formatChips } from "../lib/i18n";
import "./components.css";

interface TagProps {
  tone?: "plain" | "alarm" | "gold";
  children: ComponentChildren;
}

export function Tag({ tone = "plain", children }: TagProps) {
  return (
    <span class="mat-tag" data-tone={tone}>
      {children}
    </span>
  );
}

export const Coin = () => (
  <svg class="coin" viewBox="0 0 20 20" aria-hidden="true">
    <path fill-rule="evenodd" d="M10 1a9 9 0 1 0 0 18 9 9 0 0 0 0-18ZM7 7h6v6H7Z" />
  </svg>
);

/** An amount beside a square-holed coin. */
export function Coins({ chips }: { chips: number }) {
  return (
    <span class="coins">
      <Coin />
      {formatChips(chips)}
    </span>
  );
}

/** The line above the buttons, which says what is wanted or who is awaited. */
export function Prompt({
  isUrgent,
  children,
}: {
  isUrgent?: boolean;
  children: ComponentChildren;
}) {
  return (
    <p class="dock-prompt" role="status" data-urgent={isUrgent || undefined}>
      {children}
    </p>
  );
}
