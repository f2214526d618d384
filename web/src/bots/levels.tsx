import { computed, signal } from "@preact/signals";
import { hasExperts, noExperts } from "../lib/experts";
import { readStored, writeStored } from "../lib/storage";
import { Choices } from "../ui/fields";
import type { AddBot } from "../wire";
import { t } from "./texts";

export type Level = NonNullable<AddBot["level"]>;

const LEVELS: readonly Level[] = ["easy", "normal", "expert"];

const STORAGE_KEY = "bot-level";

export const offeredLevels = computed(() =>
  LEVELS.filter((each) => each !== "expert" || hasExperts.value),
);

const lastChosen = signal(readStored(STORAGE_KEY));

/** The level that was last chosen in this browser. Play now uses it. */
export const usualLevel = computed(
  () => offeredLevels.value.find((each) => each === lastChosen.value) ?? "normal",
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
  const { why, standIn } = noExperts();
  const words = level === "expert" ? `${why} ${standIn}` : `${hint.replace(/\.$/, "")}. ${why}`;
  return (
    <Choices
      label={t().level}
      options={offeredLevels.value}
      value={level}
      wordFor={(each) => t().levels[each]}
      hint={hasExperts.value ? hint : words}
      onChange={onChange}
    />
  );
}
