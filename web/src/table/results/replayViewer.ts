import { type ComponentType, createContext } from "preact";
import type { Replay } from "../../wire";

type Viewer = ComponentType<{ replay: Replay; startsWithReview: boolean }>;

/** Fetches the history's viewer of replays. One feature may not import another, so the app lends it. */
export const ReplayViewerLoader = createContext<() => Promise<{ Viewer: Viewer }>>(() =>
  Promise.reject(new Error("The table was lent no viewer of replays")),
);
