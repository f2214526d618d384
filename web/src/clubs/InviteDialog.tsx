import { links } from "../lib/router";
import { Qr } from "../sharing/Qr";
import { ShareLink, useSharedUrl } from "../sharing/ShareLink";
import { StackedDialog } from "../ui/Dialog";
import type { ClubDialogProps } from "./props";
import { t } from "./texts";

export function InviteDialog({ club, onClose }: ClubDialogProps) {
  const link = links.clubInvitation(club.invitation);
  const { url } = useSharedUrl(link);
  return (
    <StackedDialog title={t().inviteTitle} onClose={onClose}>
      <p>{t().inviteHint}</p>
      <div class="invite-ways woven large-qr">
        <Qr text={url} label={t().qr} />
      </div>
      <ShareLink link={link} label={t().link} />
    </StackedDialog>
  );
}
