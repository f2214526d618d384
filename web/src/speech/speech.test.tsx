// @vitest-environment happy-dom

// @ts-expect-error: the client is checked without Node's types.
import { execFileSync } from "node:child_process";
import { render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type { News } from "../game-kit";
import { language } from "../lib/i18n";
import { hasSound, hasSpeech, isLargeMode } from "../lib/preferences";
import { PreferenceSwitches } from "../ui";
import type { View } from "../wire";
import { useSpeech } from ".";

/** Stands in for the browser's voices. A line lasts until the test ends it. */
const device = vi.hoisted(() => {
  const synthesis = {
    voices: [] as Partial<SpeechSynthesisVoice>[],
    spoken: [] as SpeechSynthesisUtterance[],
    getVoices: () => [...synthesis.voices],
    speak: (utterance: SpeechSynthesisUtterance) => synthesis.spoken.push(utterance),
    cancel: vi.fn(),
    onvoiceschanged() {},
  };
  vi.stubGlobal("speechSynthesis", synthesis);
  Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
  vi.stubGlobal(
    "SpeechSynthesisUtterance",
    class {
      constructor(public text: string) {}
    },
  );
  return synthesis;
});

const LINH = { lang: "vi_VN", voiceURI: "Linh", localService: true, default: false };
const SAMANTHA = { lang: "en-US", voiceURI: "Samantha", localService: true, default: true };
const NAMES = ["Bà Tư", "Minh 🐯"];

function played(game: string, hands: string[], moves: string[], terms = {}): View {
  const setup = JSON.stringify({ game, stake: 10, hands, moves, ...terms });
  return JSON.parse(
    execFileSync(".venv/bin/python", ["-m", "tests.support.played", setup], { cwd: ".." }),
  );
}

const OWN = "Js Jh 6c 6d 6h Qs Kd Ah 8c 2c";
const OTHER = "As 2s 3h 4h 4d 7s 9s 9h 9d 9c";
const WHOLE = played(
  "samloc",
  [OWN, OTHER],
  [
    ...["decline", "decline", "play Js Jh", "pass", "play 6c 6d 6h", "pass", "play 2c"],
    ...["play 9s 9h 9d 9c", "pass", "play As 2s 3h", "pass", "play 4h 4d", "pass", "play 7s"],
  ],
  { first: 0 },
);

let page: HTMLElement;
let speak: (news: News<View> | string) => void;

function Table() {
  speak = useSpeech();
  return <PreferenceSwitches />;
}

function install(...voices: Partial<SpeechSynthesisVoice>[]) {
  device.voices = voices;
  act(() => device.onvoiceschanged());
}

async function tell(view: View, events = view.log, isDeal = false) {
  speak({ view, names: NAMES, events, isDeal });
  await vi.dynamicImportSettled();
  await new Promise((done) => setTimeout(done));
}

/** The news of these entries in the log of the whole game, while it was still running. */
const tellPart = (start: number, end: number, moves: View["moves"] = []) =>
  tell({ ...WHOLE, result: null, moves }, WHOLE.log.slice(start, end));

/** Lets the voice finish, and returns all that it has said since it was last heard out. */
function hearOut(): string[] {
  for (const utterance of device.spoken) utterance.onend?.({} as SpeechSynthesisEvent);
  return device.spoken.splice(0).map(({ text }) => text);
}

beforeEach(() => {
  vi.spyOn(performance, "now").mockReturnValue(0);
  language.value = "vi";
  for (const choice of [isLargeMode, hasSpeech, hasSound]) choice.value = true;
  install(SAMANTHA, LINH);
  page = document.createElement("div");
  act(() => render(<Table />, page));
});

afterEach(async () => {
  act(() => render(null, page));
  await vi.dynamicImportSettled();
  vi.restoreAllMocks();
  device.cancel.mockClear();
  device.spoken.length = 0;
});

describe("the words", () => {
  test("of a card that is shown after the game", async () => {
    speak("Minh 🐯 khoe lá tẩy Át bích.");
    await vi.dynamicImportSettled();
    expect(hearOut()).toEqual(["Minh khoe lá tẩy Át bích"]);
  });

  test("of a game of Sâm lốc", async () => {
    await tell(WHOLE, WHOLE.log, true);
    expect(hearOut()).toEqual([
      "Chia bài",
      "Bà Tư đánh đôi di",
      "Minh bỏ lượt",
      "Bà Tư đánh sám cô sáu",
      "Minh bỏ lượt",
      "Bà Tư đánh con hai",
      "Minh đánh tứ quý chín",
      "Minh chặt!",
      "Bà Tư bỏ lượt",
      "Minh đánh sảnh át đến ba",
      "Bà Tư bỏ lượt",
      "Minh đánh đôi bốn",
      "Minh báo một!",
      "Bà Tư bỏ lượt",
      "Minh đánh con bảy",
      "Minh hết bài trước và thắng.",
      `Bạn mất ${-(WHOLE.result?.net[0] ?? 0)} xu`,
    ]);
    await tell(WHOLE, []);
    expect(hearOut()).toEqual([]);

    language.value = "en";
    await tellPart(2, 8);
    expect(device.spoken[0]).toMatchObject({ voice: SAMANTHA, lang: "en-US" });
    expect(hearOut().filter((line) => line.includes("plays"))).toEqual([
      "Bà Tư plays a pair of jacks",
      "Bà Tư plays three sixes",
      "Bà Tư plays a two",
      "Minh plays four nines",
    ]);
  });

  test("of a game of Xì tố name no card", async () => {
    const hands = ["As Ah Kd 9c 8c", "Qs Jh Qd Td 7s"];
    const moves = ["bet 20", "call", "bet 20", "raise 50", "call"];
    const view = played("xito", hands, moves, { stacks: [500, 100] });
    await tell(view, view.log, true);
    expect(hearOut()).toEqual([
      "Chia bài",
      "Bà Tư tố 20",
      "Minh theo 20",
      "Bà Tư tố 20",
      "Minh tố thêm 50. Tất tay!",
      "Bà Tư theo 50",
      "Bà Tư thắng với đôi.",
      "Bạn được 100 xu",
    ]);
    const running = played("xito", hands, moves.slice(0, 2), { stacks: [500, 100] });
    await tell(running, running.log.slice(-3));
    expect(hearOut()).toEqual(["Minh theo 20", "Chia thêm một lá", "Đến lượt bạn"]);
  });

  test("are the same whether or not the viewer can beat the mat", async () => {
    const moves = ["decline", "decline", "play As 2s 3h"];
    for (const hand of [OWN, "Js Jh 6c 6d 6h Ks Kd 8h 8c 2c"]) {
      const view = played("samloc", [hand, OTHER], moves, { first: 1 });
      expect(view.moves.length > 1).toBe(hand === OWN);
      await tell(view);
      expect(hearOut()).toEqual(["Minh đánh sảnh át đến ba", "Đến lượt bạn"]);
    }
  });

  test("ask for a sâm once, and keep an answer secret", async () => {
    const asked = { ...WHOLE, result: null, phase: "window", moves: [{ verb: "declare" }] } as View;
    await tell(asked, [], true);
    await tell(asked, [{ kind: "answer", seat: 1 }]);
    expect(hearOut()).toEqual(["Chia bài", "Bạn có báo sâm không?"]);
    await tell({ ...asked, moves: [] }, [{ kind: "answer", seat: 0 }]);
    expect(hearOut()).toEqual([]);
  });
});

describe("the voice", () => {
  test("skips what the game has overtaken, but not the play that lies on the mat", async () => {
    await tellPart(2, 3);
    await tellPart(3, 4, [{ verb: "pass" }]);
    await tellPart(4, 5);
    await tellPart(6, 7);
    await tellPart(5, 6, [{ verb: "pass" }]);
    expect(hearOut()).toEqual([
      "Bà Tư đánh đôi di",
      "Bà Tư đánh con hai",
      "Minh bỏ lượt",
      "Đến lượt bạn",
    ]);
  });

  test("says nothing of news whose words were slow to load", async () => {
    const telling = tellPart(2, 3);
    vi.spyOn(performance, "now").mockReturnValue(3000);
    await telling;
    expect(hearOut()).toEqual([]);
  });

  test("goes on after a line that never ends", async () => {
    const timers = vi.spyOn(window, "setTimeout");
    await tellPart(2, 4);
    const giveUp = timers.mock.calls.find(([, delay]) => delay)?.[0] as () => void;
    giveUp();
    expect(device.cancel).toHaveBeenCalledOnce();
    await tellPart(4, 5);
    expect(device.spoken.at(-1)?.text).toBe("Bà Tư đánh sám cô sáu");
  });

  test.each([
    ["its switch is off", () => (hasSpeech.value = false)],
    ["sound is off", () => (hasSound.value = false)],
    ["the large mode is off", () => (isLargeMode.value = false)],
    ["the table is left", () => render(null, page)],
    [
      "the tab is hidden",
      () => {
        vi.spyOn(document, "hidden", "get").mockReturnValue(true);
        document.dispatchEvent(new Event("visibilitychange"));
      },
    ],
  ])("stops at once when %s", async (_, change) => {
    await tellPart(2, 4);
    act(() => void change());
    await tellPart(4, 5);
    expect(device.cancel).toHaveBeenCalledOnce();
    expect(hearOut()).toEqual(["Bà Tư đánh đôi di"]);
  });

  test("is never remote or of another language, and is used as soon as it comes", async () => {
    install(SAMANTHA, { ...LINH, localService: false });
    await tellPart(2, 3);
    expect(hearOut()).toEqual([]);
    expect(page.textContent).toContain("không có sẵn giọng tiếng Việt");

    install({ ...LINH, voiceURI: "com.apple.eloquence.Grandma", default: true }, LINH);
    await tellPart(2, 3);
    expect(device.spoken).toMatchObject([{ voice: LINH, lang: "vi-VN" }]);
    expect(page.textContent).not.toContain("không có sẵn giọng");
  });

  test("is woken by the first tap, as iOS demands", () => {
    for (const _ of [1, 2]) dispatchEvent(new Event("click"));
    expect(hearOut()).toEqual([""]);
  });
});
