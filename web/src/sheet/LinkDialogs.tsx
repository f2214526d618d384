import { links } from "../lib/router";
import { Qr } from "../sharing/Qr";
import { ShareLink, useSharedUrl } from "../sharing/ShareLink";
import { Dialog } from "../ui/Dialog";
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
    <Dialog title={t().share} onClose={onClose}>
      <div class="form">
        <p>{warning ?? t().shareHint}</p>
        <div class="invite-ways woven">
          <Qr text={url} label={t().qr} />
        </div>
        <ShareLink link={links.sheet(id)} label={t().link} />
      </div>
    </Dialog>
  );
}

/** Looks unlike the read-only one, so that nobody passes it round the mat by mistake. */
export function KeeperDialog({ id, onClose }: Props) {
  const link = links.keeper(tokenOf(id).get() ?? "");
  const { url, warning } = useSharedUrl(link);
  return (
    <Dialog title={t().keeperTitle} onClose={onClose}>
      <div class="form">
        <p>{warning ?? t().keeperHint}</p>
        <div class="sheet-key">
          <Qr text={url} label={t().keeperQr} />
          <p>
            <Icon name="key" />
            {t().keeperWarning}
          </p>
        </div>
        <ShareLink link={link} label={t().keeperLink} />
      </div>
    </Dialog>
  );
}
