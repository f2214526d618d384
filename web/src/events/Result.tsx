import { useState } from "preact/hooks";
import { language } from "../lib/i18n";
import { go, links } from "../lib/router";
import { createEvent } from "../session/events";
import { ShareLink } from "../sharing/ShareLink";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { Icon } from "../ui/Icon";
import type { EventView } from "../wire";
import { PictureDialog } from "./PictureDialog";
import { t } from "./texts";

export function PlayAgain({ event: { settings, club } }: { event: EventView }) {
  const again = { ...settings, starts_at: null, club: club?.id };
  return (
    <Form label={t().playAgain} onSubmit={async () => go(links.event(await createEvent(again)))}>
      <p class="hint">{t().playAgainHint}</p>
    </Form>
  );
}

export function PictureButton({ event }: { event: EventView }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button tone="gold" class="btn-large" icon="share" onClick={() => setOpen(true)}>
        {t().picture}
      </Button>
      {isOpen && <PictureDialog event={event} onClose={() => setOpen(false)} />}
    </>
  );
}

export function Exports({ id }: { id: string }) {
  const file = (kind: string, label: string) => (
    <a class="btn" href={`api/events/${id}/${kind}?language=${language.value}`} download>
      <Icon name="download" />
      {label}
    </a>
  );
  return (
    <section class="event-card paper">
      <h2>{t().shareResult}</h2>
      <ShareLink link={links.event(id)} label={t().resultLink} />
      <div class="event-buttons">
        {file("xlsx", t().workbook)}
        {file("csv", t().plainCsv)}
      </div>
    </section>
  );
}
