import { computed, signal } from "@preact/signals";
import { readStored, writeStored } from "../lib/storage";
import { Choices } from "../ui";
import type { AddBot } from "../wire";
import { t } from "./texts";

export type Level = NonNullable<AddBot["level"]>;

export const LEVELS: readonly Level[] = ["easy", "normal", "expert"];

const STORAGE_KEY = "bot-level";

const lastChosen = signal(readStored(STORAGE_KEY));

/** The level that was last chosen in this browser. Play now uses it. */
export const usualLevel = computed(
  () => LEVELS.find((each) => each === lastChosen.value) ?? "normal",
);

export function rememberLevel(level: Level): void {
  lastChosen.value = level;
  writeStored(STORAGE_KEY, level);
}

interface Props {
  level: Level;
  onChange: (level: Level) => void;
  hint?: string;
}

export function LevelChoices({ level, onChange, hint = t().about[level] }: Props) {
  return (
    <Choices
      label={t().level}
      options={LEVELS}
      value={level}
      wordFor={(each) => t().levels[each]}
      hint={hint}
      onChange={onChange}
    />
  );
}
