import type { ComponentType } from "preact";
import { HomePage } from "./home/HomePage";
import type { PageProps } from "./lib/router";
import { LobbyPage } from "./lobby/LobbyPage";
import { loadChunk } from "./net/upgrade";
import { TablePage } from "./table/TablePage";
import { Loaded } from "./ui/Loaded";

type PageView = ComponentType<PageProps>;

/** A page that is fetched when it is first opened, to keep the first load small. */
function lazy(fetchModule: () => Promise<{ default: PageView }>): PageView {
  return (props) => (
    <Loaded load={() => loadChunk(fetchModule())} isWholePage>
      {({ default: Fetched }) => <Fetched {...props} />}
    </Loaded>
  );
}

export const ROUTES = new Map<string, PageView>([
  ["", HomePage],
  ["lobby", LobbyPage],
  ["t", ({ subject }) => <TablePage code={subject} />],
  ["invite", lazy(() => import("./account/InvitationPage"))],
  ["account", lazy(() => import("./account/AccountPage"))],
  ["move", lazy(() => import("./account/MovePage"))],
  ["claim", lazy(() => import("./owner/ClaimPage"))],
  ["owner", lazy(() => import("./owner/OwnerPage"))],
  ["rules", lazy(() => import("./learn/RulesPage"))],
  ["set", lazy(() => import("./lobby/SetPage"))],
  ["learn", lazy(() => import("./learn/LessonPage"))],
  ["history", lazy(() => import("./history/HistoryPage"))],
  ["chips", lazy(() => import("./history/StatementPage"))],
  ["g", lazy(() => import("./history/replay/ReplayPage"))],
  ["review", lazy(() => import("./history/replay/ReplayPage"))],
  ["retry", lazy(() => import("./practice/RetryPage"))],
  ["daily", lazy(() => import("./practice/DailyPage"))],
  ["challenge", lazy(() => import("./practice/ChallengePage"))],
  ["puzzles", lazy(() => import("./puzzles/PuzzlesPage"))],
  ["puzzle", lazy(() => import("./puzzles/PuzzlePage"))],
  ["deal", lazy(() => import("./history/replay/DailyReplayPage"))],
  ["p", lazy(() => import("./history/ProfilePage"))],
  ["sheets", lazy(() => import("./sheet/StartPage"))],
  ["sheet", lazy(() => import("./sheet/SheetPage"))],
  ["keeper", lazy(() => import("./sheet/KeeperPage"))],
  ["events", lazy(() => import("./events/EventsPage"))],
  ["new-event", lazy(() => import("./events/NewEventPage"))],
  ["e", lazy(() => import("./events/EventPage"))],
  ["tv", lazy(() => import("./events/TelevisionPage"))],
  ["clubs", lazy(() => import("./clubs/ClubsPage"))],
  ["club", lazy(() => import("./clubs/ClubPage"))],
  ["join", lazy(() => import("./clubs/JoinPage"))],
  ["leaders", lazy(() => import("./history/LeadersPage"))],
]);
