import { lazyPage } from "../ui";

export const historyPages = {
  history: lazyPage(() => import("./HistoryPage")),
  chips: lazyPage(() => import("./StatementPage")),
  g: lazyPage(() => import("./replay/ReplayPage")),
  review: lazyPage(() => import("./replay/ReplayPage")),
  deal: lazyPage(() => import("./replay/DailyReplayPage")),
  p: lazyPage(() => import("./ProfilePage")),
  leaders: lazyPage(() => import("./LeadersPage")),
};
