import { useEffect, useState } from "preact/hooks";

/** Long enough after the last cue to see it, before the result covers them. */
const RESULT_DELAY_MS = 1100;

/** Whether the result of `endedDeal` is open, and a switch for it. It would cover a pause's notice. */
export function useResultPanel(endedDeal: string | undefined, showMs: number, isPaused: boolean) {
  const [choice, choose] = useState<{ deal?: string; isOpen: boolean }>({ isOpen: false });
  const isDecided = choice.deal === endedDeal;
  useEffect(() => {
    if (isPaused) choose({ deal: endedDeal, isOpen: false });
  }, [isPaused]);
  useEffect(() => {
    if (!endedDeal || isDecided) return;
    const timer = setTimeout(
      () => choose({ deal: endedDeal, isOpen: true }),
      showMs + RESULT_DELAY_MS,
    );
    return () => clearTimeout(timer);
  }, [endedDeal, isDecided]);
  const isOpen = isDecided && choice.isOpen;
  return {
    isOpen,
    isPutAside: endedDeal !== undefined && isDecided && !isOpen,
    toggle: () => choose({ deal: endedDeal, isOpen: !isOpen }),
  };
}

export type ResultSwitch = ReturnType<typeof useResultPanel>;
