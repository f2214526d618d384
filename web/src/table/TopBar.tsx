import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { LargeModeSwitch } from "../board";
import { describeGame, describeRound, PlaceButton, type TableEvent } from "../events";
import { useSummary } from "../house-rules";
import { formatChips } from "../lib/i18n";
import { lobbyTexts } from "../lobby";
import type { Status } from "../net/TableConnection";
import { useGameTitle } from "../session";
import { common, HomeButton, IconButton } from "../ui";
import type { Settings, TableInfo } from "../wire";
import { ChatButton } from "./chat/ChatButton";
import { FairMark, isGreen } from "./fairness/FairMark";
import { hasControls } from "./play/LiveDock";
import { wantsCompany } from "./play/wantsCompany";
import { settingsInForce, type TableClient } from "./TableClient";
import { t } from "./texts";
import "./top-bar.css";

const APP_TITLE = document.title;

/** Goes just before the app's title, so that the call to a turn stays in front. */
function usePageTitle(name = ""): void {
  useEffect(() => {
    if (!name) return;
    const titled = `${name} · ${APP_TITLE}`;
    const swapEnd = (from: string, to: string) => {
      document.title = document.title.slice(0, -from.length) + to;
    };
    swapEnd(APP_TITLE, titled);
    return () => swapEnd(titled, APP_TITLE);
  }, [name]);
}

/** The stake, and a word on the rules unless they are standard. */
function useTerms(settings: Settings): string[] {
  const summary = useSummary(settings);
  const stake = lobbyTexts().stakeOf(formatChips(settings.stake));
  if (!summary || Object.keys(settings.rules).length === 0) return [stake];
  return [stake, (!summary.hasOwnRules && summary.name) || t().houseRules];
}

interface Props {
  table: TableClient;
  info: TableInfo;
  event?: TableEvent;
  /** Left out while the chat is beside the mat. */
  onChat?: () => void;
  onInvite: () => void;
  onStandings: () => void;
  onMenu: () => void;
  /** A passing button, which on a phone takes the title's place. */
  children: ComponentChildren;
}

export function TopBar(props: Props) {
  const { table, info, event, onChat, onInvite, onStandings, onMenu, children } = props;
  const checked = table.deals.result.value;
  const { name } = info.settings;
  const game = useGameTitle(info.settings.game);
  const terms = useTerms(settingsInForce(table, info));
  const about = [...(info.club ? [t().clubTable] : []), ...(name ? [game] : []), ...terms];
  const [title, ...details] = event
    ? [
        describeGame(event.match, table.view.value?.result === null),
        ...describeRound(event.match),
        name,
      ]
    : [name || game, ...about];
  usePageTitle(name);
  return (
    <header class="top-bar" data-mark={checked?.mark}>
      <HomeButton />
      <h1>
        <span class="one-line">{title}</span> <small class="one-line">{details.join(" · ")}</small>
      </h1>
      {children}
      {checked && !isGreen(checked) && <FairMark result={checked} />}
      <LargeModeSwitch />
      {onChat && <ChatButton chat={table.chat} onClick={onChat} />}
      {event && <PlaceButton event={event} onClick={onStandings} />}
      {/* Without the viewer's controls, the dock has it. */}
      {wantsCompany(info) && hasControls(table) && (
        <IconButton icon="invite" class="top-invite" label={t().invite} onClick={onInvite} />
      )}
      <IconButton icon="menu" label={t().menu} onClick={onMenu} />
    </header>
  );
}

export function ConnectionBanner({ status }: { status: Status }) {
  return (
    <div role="status">
      {status === "reconnecting" && <p class="connection-banner">{common().reconnecting}</p>}
      {status === "paused" && <p class="connection-banner">{t().paused}</p>}
    </div>
  );
}
