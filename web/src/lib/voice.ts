/** Whether the plays are spoken aloud, and in which of the device's voices. */

import { computed, effect, signal } from "@preact/signals";
import { language } from "./i18n";
import { hasSound, hasSpeech, isLargeMode } from "./preferences";

/** Android's WebView, which Zalo opens links in, has none. */
const synthesis: SpeechSynthesis | undefined = window.speechSynthesis;

/** Apple lists its joke voices first, and calls every voice the default. */
const NOVELTY = /^com\.apple\.(speech|eloquence)/;

const voices = signal<SpeechSynthesisVoice[]>([]);

const merit = (each: SpeechSynthesisVoice) =>
  NOVELTY.test(each.voiceURI) ? -1 : Number(each.default);

/** One for the page's language. A remote voice would send the players' names to its maker. */
export const voice = computed<SpeechSynthesisVoice | undefined>(
  () =>
    voices.value
      .filter((each) => each.localService && each.lang.split(/[-_]/)[0] === language.value)
      .sort((a, b) => merit(b) - merit(a))[0],
);

export const isSpeaking = computed(
  () => isLargeMode.value && hasSpeech.value && hasSound.value && !!voice.value,
);

/** Asking starts the system's speech service, so only the large mode asks. */
function listVoices(): void {
  if (synthesis && isLargeMode.value) voices.value = synthesis.getVoices();
}

if (synthesis) {
  effect(listVoices);
  // Voices come late, and Safari 15 does not say when, so a tap looks again.
  synthesis.onvoiceschanged = listVoices;
  // iOS lets a page speak only once it has done so during a tap. Elsewhere there is no need, and
  // on Linux an empty line silences all that follow it.
  let isAllowed = !navigator.vendor.startsWith("Apple");
  addEventListener("click", () => {
    if (!voice.peek()) listVoices();
    if (isAllowed || !isSpeaking.peek()) return;
    synthesis.speak(new SpeechSynthesisUtterance(""));
    isAllowed = true;
  });
}
