import { links } from "../../lib/router";
import { CallPeople } from "../../people";
import { Qr, ShareLink, useSharedUrl } from "../../sharing";
import { StackedDialog } from "../../ui";
import type { TableDialogProps } from "../TableClient";
import { t } from "../texts";
import { TableName } from "./TableName";

export function InviteDialog({ table, info, onClose }: TableDialogProps) {
  const link = links.table(info.id);
  const { url } = useSharedUrl(link);
  return (
    <StackedDialog title={t().invite} onClose={onClose}>
      <TableName info={info} />
      {(table.mySeat.value || table.myEntry.value) && !info.match && (
        <CallPeople
          table={info.id}
          seated={[...info.seats, ...(info.queue ?? [])].map(({ player }) => player)}
        />
      )}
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
