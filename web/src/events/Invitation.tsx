import { links } from "../lib/router";
import { Qr } from "../sharing/Qr";
import { ShareLink, useSharedUrl } from "../sharing/ShareLink";
import type { EventView } from "../wire";
import { t } from "./texts";

export function Invitation({ event: { id, club } }: { event: EventView }) {
  const link = links.event(id);
  const { url } = useSharedUrl(link);
  return (
    <section class="event-card paper">
      <h2>{t().invite}</h2>
      <p class="hint">
        {t().inviteHint} {club && t().clubOnly(club.name)}
      </p>
      <ShareLink link={link} label={t().link} />
      <div class="invite-ways woven">
        <p>
          <span class="field-label">{t().code}</span>
          <strong class="invite-code">{id}</strong>
        </p>
        <Qr text={url} label={t().qr} />
      </div>
    </section>
  );
}
