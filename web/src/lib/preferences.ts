import { effect, type Signal, signal } from "@preact/signals";
import { readStored, writeStored } from "./storage";

/** A yes or no that this browser remembers once it has been changed. */
export function preference(key: string, usual: boolean): Signal<boolean> {
  const stored = readStored(key);
  const choice = signal(stored === null ? usual : stored === "true");
  let isFirstRun = true;
  choice.subscribe((value) => {
    if (!isFirstRun) writeStored(key, String(value));
    isFirstRun = false;
  });
  return choice;
}

export const hasSound = preference("sound", true);
export const hasVibration = preference("vibration", true);
export const hasAutoPass = preference("auto-pass", true);
export const hasCoach = preference("coach", true);
export const isSqueezing = preference("squeeze", false);
export const hasFourColours = preference("four-colours", false);
export const isLargeMode = preference("large", false);
/** It counts only in the large mode. */
export const hasSpeech = preference("speech", true);
export const hasLessMotion = preference(
  "less-motion",
  matchMedia("(prefers-reduced-motion: reduce)").matches,
);

effect(() => {
  document.documentElement.toggleAttribute("data-four-colours", hasFourColours.value);
  document.documentElement.toggleAttribute("data-large", isLargeMode.value);
  document.documentElement.toggleAttribute("data-less-motion", hasLessMotion.value);
});
