import { termsOf } from "../lobby/texts";
import type { Status } from "../net/TableConnection";
import { useGameTitle } from "../session/room";
import { Icon } from "../ui/Icon";
import { HomeButton } from "../ui/Page";
import type { TableInfo } from "../wire";
import { ChatButton } from "./chat/Chat";
import { FairMark } from "./fairness/FairMark";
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
        {useGameTitle(info.settings.game)} <small class="one-line">{termsOf(info.settings)}</small>
      </h1>
      {checked && <FairMark result={checked} />}
      {onChat && <ChatButton chat={table.chat} onClick={onChat} />}
      <button
        type="button"
        class="btn btn-quiet btn-icon top-invite"
        aria-label={t().invite}
        onClick={onInvite}
      >
        <Icon name="invite" />
      </button>
      <button type="button" class="btn btn-quiet btn-icon" aria-label={t().menu} onClick={onMenu}>
        <Icon name="menu" />
      </button>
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
