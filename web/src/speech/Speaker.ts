import type { Line, News } from "../game-kit";
import { gameOf } from "../games";
import { voice } from "../lib/voice";
import type { View } from "../wire";
import { linesFor, sayable } from "./lines";

const WEIGHTS: Line["weight"][] = ["slight", "usual", "great"];

/** News that has waited this long for its words to load is no news. */
const FRESH_MS = 2000;
/** A browser that is interrupted, as by a call, may never say that a line has ended. */
const LONGEST_LINE_MS = 8000;

const weigh = ({ weight }: Line) => WEIGHTS.indexOf(weight);

/** Says one line at a time, and drops those that the game has overtaken. */
export class Speaker {
  private waiting: Line[] = [];
  private current: SpeechSynthesisUtterance | null = null;
  private watchdog: number | undefined;
  private isOver = false;
  private isClosed = false;

  constructor() {
    document.addEventListener("visibilitychange", this.hush);
  }

  /** `at` is when the news came. If the game's words cannot be loaded, nothing is said. */
  async tell(news: News<View>, at: number): Promise<void> {
    const { view, isDeal } = news;
    const wasOver = this.isOver && !isDeal;
    this.isOver = !!view.result;
    const speech = await gameOf(view)
      .loadSpeech?.()
      .catch(() => undefined);
    if (!speech || this.isClosed || document.hidden || performance.now() - at > FRESH_MS) return;

    const lines = linesFor(news, speech.default, wasOver);
    // Even news with no words ends a call to a viewer who has moved.
    const heaviest = Math.max(view.moves.length ? -1 : 0, ...lines.map(weigh));
    this.waiting = [...this.waiting.filter((line) => weigh(line) > heaviest), ...lines];
    if (!this.current) this.sayNext();
  }

  /** For what is in no game's log, such as a card that is shown afterwards. */
  say(words: string): void {
    if (this.isClosed || document.hidden) return;
    this.waiting.push({ words: sayable(words), weight: "usual" });
    if (!this.current) this.sayNext();
  }

  close(): void {
    this.isClosed = true;
    document.removeEventListener("visibilitychange", this.hush);
    this.hush();
  }

  private readonly hush = () => {
    const wasSpeaking = this.current;
    this.waiting = [];
    this.sayNext();
    if (wasSpeaking) speechSynthesis.cancel();
  };

  private sayNext(): void {
    clearTimeout(this.watchdog);
    this.current = null;
    const line = this.waiting.shift();
    const chosen = voice.peek();
    if (!line || !chosen) return;
    const utterance = new SpeechSynthesisUtterance(line.words);
    utterance.voice = chosen;
    // Android goes by the language alone, which it lists with an underscore.
    utterance.lang = chosen.lang.replaceAll("_", "-");
    utterance.onend = utterance.onerror = () => this.current === utterance && this.sayNext();
    this.current = utterance;
    this.watchdog = window.setTimeout(this.hush, LONGEST_LINE_MS);
    speechSynthesis.speak(utterance);
  }
}
