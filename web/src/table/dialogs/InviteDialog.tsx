import { links } from "../../lib/router";
import { Qr } from "../../sharing/Qr";
import { ShareLink, useSharedUrl } from "../../sharing/ShareLink";
import { StackedDialog } from "../../ui/Dialog";
import type { TableDialogProps } from "../TableClient";
import { t } from "../texts";
import { TableName } from "./TableName";

export function InviteDialog({ info, onClose }: TableDialogProps) {
  const link = links.table(info.id);
  const { url } = useSharedUrl(link);
  return (
    <StackedDialog title={t().invite} onClose={onClose}>
      <TableName info={info} />
      <p>{info.club ? t().inviteMembersHint : t().inviteHint}</p>
      <div class="invite-ways woven">
        <p>
          <span class="field-label">{t().code}</span>
          <strong class="invite-code">{info.id}</strong>
        </p>
        <Qr text={url} label={t().qr} />
      </div>
      <ShareLink link={link} label={t().link} />
    </StackedDialog>
  );
}
