import { termsOf } from "../lobby/texts";
import type { Status } from "../net/TableConnection";
import { useGameTitle } from "../session/room";
import { IconButton } from "../ui/Button";
import { HomeButton } from "../ui/Page";
import type { TableInfo } from "../wire";
import { ChatButton } from "./chat/Chat";
import { FairMark } from "./fairness/FairMark";
import { settingsInForce } from "./standing";
import type { TableClient } from "./TableClient";
import { t } from "./texts";

interface Props {
  table: TableClient;
  info: TableInfo;
  /** Left out while the chat is beside the mat. */
  onChat?: () => void;
  onInvite: () => void;
  onMenu: () => void;
}

export function TopBar({ table, info, onChat, onInvite, onMenu }: Props) {
  const checked = table.deals.result.value;
  return (
    <header class="top-bar">
      <HomeButton />
      <h1>
        {useGameTitle(info.settings.game)}{" "}
        <small class="one-line">{termsOf(settingsInForce(table, info))}</small>
      </h1>
      {checked && <FairMark result={checked} />}
      {onChat && <ChatButton chat={table.chat} onClick={onChat} />}
      <IconButton icon="invite" class="top-invite" label={t().invite} onClick={onInvite} />
      <IconButton icon="menu" label={t().menu} onClick={onMenu} />
    </header>
  );
}

export function ConnectionBanner({ status }: { status: Status }) {
  return (
    <div role="status">
      {(status === "reconnecting" || status === "paused") && (
        <p class="connection-banner">{t()[status]}</p>
      )}
    </div>
  );
}
