import type { ComponentType } from "preact";
import { HomePage } from "./home/HomePage";
import { LobbyPage } from "./lobby/LobbyPage";
import { RefusedError } from "./net/api";
import type { PageProps } from "./router";
import { reloadIfUpgraded } from "./session/upgrade";
import { TablePage } from "./table/TablePage";
import { Loaded } from "./ui/Loaded";

type PageView = ComponentType<PageProps>;

/** A page that is fetched when it is first opened, to keep the first load small. */
function lazy(fetchModule: () => Promise<{ default: PageView }>): PageView {
  const load = () =>
    fetchModule().catch(async () => {
      await reloadIfUpgraded();
      throw new RefusedError("unreachable");
    });
  return (props) => (
    <Loaded load={load} isWholePage>
      {({ default: Fetched }) => <Fetched {...props} />}
    </Loaded>
  );
}

export const PAGES = new Map<string, PageView>([
  ["", HomePage],
  ["lobby", LobbyPage],
  ["t", ({ subject }) => <TablePage code={subject} />],
  ["invite", lazy(() => import("./session/GatePage"))],
  ["account", lazy(() => import("./account/AccountPage"))],
  ["rules", lazy(() => import("./learn/RulesPage"))],
  ["learn", lazy(() => import("./learn/LessonPage"))],
  ["history", lazy(() => import("./past/HistoryPage"))],
  ["chips", lazy(() => import("./past/StatementPage"))],
  ["g", lazy(() => import("./past/ReplayPage"))],
  ["review", lazy(() => import("./past/ReplayPage"))],
  ["p", lazy(() => import("./past/ProfilePage"))],
  ["sheets", lazy(() => import("./sheet/StartPage"))],
  ["sheet", lazy(() => import("./sheet/SheetPage"))],
  ["keeper", lazy(() => import("./sheet/KeeperPage"))],
  ["leaders", lazy(() => import("./past/LeadersPage"))],
]);
