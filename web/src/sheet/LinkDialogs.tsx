import { useState } from "preact/hooks";
import { links } from "../lib/router";
import { Qr, ShareLink, useSharedUrl } from "../sharing";
import { Button, Confirm, Icon, StackedDialog, toast } from "../ui";
import type { SheetClient } from "./SheetClient";
import { tokenOf } from "./stored";
import { t } from "./texts";

interface Props {
  sheet: SheetClient;
  onClose: () => void;
}

export function ShareDialog({ sheet: { id }, onClose }: Props) {
  const { url } = useSharedUrl(links.sheet(id));
  return (
    <StackedDialog title={t().share} onClose={onClose}>
      <p>{t().shareHint}</p>
      <div class="invite-ways woven">
        <Qr text={url} label={t().qr} />
      </div>
      <ShareLink link={links.sheet(id)} label={t().link} />
    </StackedDialog>
  );
}

/** Looks unlike the read-only one, so that nobody passes it round the mat by mistake. */
export function KeeperDialog({ sheet, onClose }: Props) {
  const link = links.keeper(tokenOf(sheet.id).get() ?? "");
  const { url } = useSharedUrl(link);
  const [isAsking, setAsking] = useState(false);

  async function revoke() {
    await sheet.connection.revokeLink();
    setAsking(false);
    toast(t().revokeDone);
  }

  return (
    <StackedDialog title={t().keeperTitle} onClose={onClose}>
      <p>{t().keeperHint}</p>
      <div class="sheet-key">
        <Qr key={url} text={url} label={t().keeperQr} />
        <p>
          <Icon name="key" />
          {t().keeperWarning}
        </p>
      </div>
      <ShareLink link={link} label={t().keeperLink} />
      <Button tone="quiet" onClick={() => setAsking(true)}>
        {t().revoke}
      </Button>
      {isAsking && (
        <Confirm
          title={t().revokeTitle}
          warning={t().revokeWarning}
          yes={t().revokeYes}
          no={t().keep}
          onYes={revoke}
          onClose={() => setAsking(false)}
        />
      )}
    </StackedDialog>
  );
}
