import { termsOf } from "../../lobby/texts";
import type { Status } from "../../net/table";
import { useGameTitle } from "../../session/room";
import { Icon } from "../../ui/Icon";
import { HomeButton } from "../../ui/Page";
import type { TableInfo } from "../../wire";
import { t } from "./texts";

interface Props {
  info: TableInfo;
  onInvite: () => void;
  onMenu: () => void;
}

export function TopBar({ info, onInvite, onMenu }: Props) {
  return (
    <header class="top-bar">
      <HomeButton />
      <h1 class="one-line">
        {useGameTitle(info.settings.game)} <small>{termsOf(info.settings)}</small>
      </h1>
      <button
        type="button"
        class="btn btn-quiet btn-icon"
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
