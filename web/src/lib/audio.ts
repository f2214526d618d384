/** What the room's sounds are made with. */

import { hasSound, hasVibration } from "./preferences";

const VOLUME = 0.22;
const GESTURES = ["click", "keydown"];

let audio: AudioContext | undefined;

function wake(): void {
  if (!hasSound.peek() || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

let listeners = 0;

/** Browsers allow sound only after a tap or a key, so this waits for one. Returns how to stop. */
export function keepSoundAwake(): () => void {
  if (navigator.userActivation?.hasBeenActive) wake();
  listeners += 1;
  for (const gesture of GESTURES) addEventListener(gesture, wake);
  return () => {
    listeners -= 1;
    if (!listeners) for (const gesture of GESTURES) removeEventListener(gesture, wake);
  };
}

const BETWEEN_BUZZES_MS = 200;

let stillAt = 0;

/** A buzz would cut short the one before, so it waits for that to end. */
export function buzz(pattern: number | number[]): void {
  if (!hasVibration.peek() || !navigator.userActivation?.hasBeenActive) return;
  const now = performance.now();
  const start = Math.max(now, stillAt);
  stillAt = [pattern].flat().reduce((sum, ms) => sum + ms, start + BETWEEN_BUZZES_MS);
  const vibrate = () => navigator.vibrate?.(pattern);
  if (start > now) setTimeout(vibrate, start - now);
  else vibrate();
}

export type Voice = (
  context: AudioContext,
) => [source: AudioScheduledSourceNode, output: AudioNode];

export function strike(voice: Voice, atMs: number, loudness: number, seconds: number) {
  if (!hasSound.peek() || audio?.state !== "running") return;
  const [source, output] = voice(audio);
  const start = audio.currentTime + atMs / 1000;
  const envelope = new GainNode(audio, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(VOLUME * loudness, start + 0.004);
  envelope.gain.exponentialRampToValueAtTime(0.0001, start + seconds);
  output.connect(envelope).connect(audio.destination);
  source.start(start);
  source.stop(start + seconds);
}

export const tone =
  (frequency: number): Voice =>
  (context) => {
    const source = new OscillatorNode(context, { frequency });
    return [source, source];
  };

export function pluck(notes: number[], at: number) {
  for (const [index, note] of notes.entries()) {
    strike(tone(note), at + index * 95, 0.4, 0.7);
    strike(tone(note * 2), at + index * 95, 0.1, 0.3);
  }
}
