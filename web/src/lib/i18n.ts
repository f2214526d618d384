import { signal } from "@preact/signals";
import { readStored, writeStored } from "./storage";

export type Language = "vi" | "en";

const STORAGE_KEY = "language";

export function firstLanguage(): Language {
  const chosen = readStored(STORAGE_KEY);
  if (chosen === "vi" || chosen === "en") return chosen;
  const listed = navigator.languages.map((tag) => tag.toLowerCase().split("-")[0]);
  return listed.includes("en") && !listed.includes("vi") ? "en" : "vi";
}

export const language = signal<Language>("vi");

export function chooseLanguage(choice: Language): void {
  language.value = choice;
  writeStored(STORAGE_KEY, choice);
}

/** A feature's words. A component that calls the result renders again when the language changes. */
export function defineTexts<Texts>(texts: { vi: Texts; en: NoInfer<Texts> }): () => Texts {
  return () => texts[language.value];
}

const NUMBER_FORMATS = { vi: new Intl.NumberFormat("vi"), en: new Intl.NumberFormat("en") };

/** The bare number, grouped as the language does it: 12.500 or 12,500. */
export function formatChips(chips: number): string {
  return NUMBER_FORMATS[language.value].format(chips);
}

/** A gain or a loss, with its sign. */
export const formatNet = (chips: number) =>
  `${chips > 0 ? "+" : chips < 0 ? "−" : ""}${formatChips(Math.abs(chips))}`;

export const formatPercent = (share: number) => `${Math.round(share * 100)}%`;
