import { links } from "../../lib/router";
import { useRoom } from "../../session/room";
import { ShareLink } from "../../sharing/ShareLink";
import { StackedDialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { recordUrl } from "../api";
import { t } from "./texts";

export function ShareDialog({ id, onClose }: { id: string; onClose: () => void }) {
  return (
    <StackedDialog title={t().shareAndKeep} onClose={onClose}>
      <p>{useRoom().invite_only ? t().whatMembersSee : t().whatOthersSee}</p>
      <ShareLink link={links.replay(id)} label={t().link} />
      <a class="btn" href={recordUrl(id)} download>
        <Icon name="download" />
        {t().download}
      </a>
      <p class="hint">
        {t().howToVerify} <code class="command">chieubai verify chieubai-{id}.json</code>
      </p>
    </StackedDialog>
  );
}
