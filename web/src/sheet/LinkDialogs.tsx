import { links } from "../lib/router";
import { Qr } from "../sharing/Qr";
import { ShareLink, useSharedUrl } from "../sharing/ShareLink";
import { StackedDialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { tokenOf } from "./storage";
import { t } from "./texts";

interface Props {
  id: string;
  onClose: () => void;
}

export function ShareDialog({ id, onClose }: Props) {
  const { url, warning } = useSharedUrl(links.sheet(id));
  return (
    <StackedDialog title={t().share} onClose={onClose}>
      <p>{warning ?? t().shareHint}</p>
      <div class="invite-ways woven">
        <Qr text={url} label={t().qr} />
      </div>
      <ShareLink link={links.sheet(id)} label={t().link} />
    </StackedDialog>
  );
}

/** Looks unlike the read-only one, so that nobody passes it round the mat by mistake. */
export function KeeperDialog({ id, onClose }: Props) {
  const link = links.keeper(tokenOf(id).get() ?? "");
  const { url, warning } = useSharedUrl(link);
  return (
    <StackedDialog title={t().keeperTitle} onClose={onClose}>
      <p>{warning ?? t().keeperHint}</p>
      <div class="sheet-key">
        <Qr text={url} label={t().keeperQr} />
        <p>
          <Icon name="key" />
          {t().keeperWarning}
        </p>
      </div>
      <ShareLink link={link} label={t().keeperLink} />
    </StackedDialog>
  );
}
