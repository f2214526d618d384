import { lazyPage } from "../ui";

export const loadReplayViewer = () => import("./replay/ReplayPage");

export const historyPages = {
  history: lazyPage(() => import("./HistoryPage")),
  chips: lazyPage(() => import("./StatementPage")),
  g: lazyPage(loadReplayViewer),
  review: lazyPage(loadReplayViewer),
  deal: lazyPage(() => import("./replay/DailyReplayPage")),
  p: lazyPage(() => import("./ProfilePage")),
  leaders: lazyPage(() => import("./LeadersPage")),
};
