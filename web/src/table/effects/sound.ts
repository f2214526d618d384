/** The table's sounds, made of noise and sine waves. */

import { type Cue, DEAL_STEP_MS } from "../../game-kit";
import { hasSound } from "../../lib/preferences";

const VOLUME = 0.22;
/** A pentatonic scale, in hertz. */
const [D, E, G, A, B, HIGH_D] = [587, 659, 784, 880, 988, 1175];

let audio: AudioContext | undefined;
let noise: AudioBuffer | undefined;

/** Browsers allow sound only after a tap or a key, so call this from one. */
export function wakeSound(): void {
  if (!hasSound.peek() || !("AudioContext" in window)) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") audio.resume().catch(() => {});
}

type Voice = (context: AudioContext) => [source: AudioScheduledSourceNode, output: AudioNode];

function strike(voice: Voice, atMs: number, loudness: number, seconds: number) {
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

const tone =
  (frequency: number): Voice =>
  (context) => {
    const source = new OscillatorNode(context, { frequency });
    return [source, source];
  };

const rustle =
  (frequency: number): Voice =>
  (context) => {
    if (!noise) {
      noise = context.createBuffer(1, context.sampleRate / 2, context.sampleRate);
      const samples = noise.getChannelData(0);
      samples.set(samples.map(() => Math.random() * 2 - 1));
    }
    const source = new AudioBufferSourceNode(context, { buffer: noise });
    return [source, source.connect(new BiquadFilterNode(context, { type: "bandpass", frequency }))];
  };

function pluck(notes: number[], at: number) {
  for (const [index, note] of notes.entries()) {
    strike(tone(note), at + index * 95, 0.4, 0.7);
    strike(tone(note * 2), at + index * 95, 0.1, 0.3);
  }
}

function drum(at: number) {
  strike(tone(130), at, 1, 0.45);
  strike(rustle(420), at, 1.2, 0.25);
}

export const chime = () => pluck([G, HIGH_D], 0);

export function sound(cue: Cue): void {
  const { at } = cue;
  switch (cue.kind) {
    case "deal":
      for (let card = 0; card < cue.count && cue.seat < 2; card++) {
        strike(rustle(3200), at + card * DEAL_STEP_MS, 0.35, 0.07);
      }
      break;
    case "draw":
    case "reveal":
      strike(rustle(2600), at, 0.6, 0.1);
      break;
    case "play":
      strike(rustle(1500), at + 180, 1, 0.13);
      strike(tone(190), at + 180, 0.35, 0.09);
      break;
    case "knock":
      strike(tone(310), at, 0.35, 0.08);
      break;
    case "chips":
      for (const [index, pitch] of [3100, 4150, 3600].entries()) {
        strike(tone(pitch + Math.random() * 200), at + 260 + index * 55, 0.09, 0.16);
      }
      break;
    case "moment":
      if (cue.mood === "triumph") pluck([D, E, G, A, HIGH_D], at);
      else if (cue.mood === "alarm") pluck([B, G, B], at);
      else for (const beat of [0, 150]) drum(at + beat);
  }
}
