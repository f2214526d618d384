import { useLayoutEffect, useRef } from "preact/hooks";
import type { News } from "../game-kit";
import { isSpeaking } from "../lib/voice";
import type { View } from "../wire";
import type { Speaker } from "./Speaker";

/** Returns a way to have news or a sentence spoken, which does nothing unless the player wants that. */
export function useSpeech(): (news: News<View> | string) => void {
  const speaker = useRef<Promise<Speaker | undefined> | null>(null);
  const isOn = isSpeaking.value;
  useLayoutEffect(() => {
    if (!isOn) return;
    const coming = import("./Speaker").then(
      ({ Speaker }) => new Speaker(),
      () => undefined,
    );
    speaker.current = coming;
    return () => {
      speaker.current = null;
      coming.then((loaded) => loaded?.close());
    };
  }, [isOn]);
  return (news) => {
    const at = performance.now();
    speaker.current?.then((loaded) =>
      typeof news === "string" ? loaded?.say(news) : loaded?.tell(news, at),
    );
  };
}
