import { useState } from "preact/hooks";
import { listOf } from "../game-kit/rulesPage";
import { language } from "../lib/i18n";
import { go, links } from "../lib/router";
import { send } from "../net/api";
import { refreshMyEvents } from "../session/events";
import { nameOf } from "../session/names";
import { me } from "../session/session";
import { ShareLink } from "../sharing/ShareLink";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { Icon } from "../ui/Icon";
import type { EventRef, EventView } from "../wire";
import { PictureDialog } from "./PictureDialog";
import { t } from "./texts";

export function PlayAgain({ event: { id, rematch } }: { event: EventView }) {
  if (rematch && rematch.state !== "open") {
    return (
      <a class="btn btn-large" href={links.event(rematch.id)}>
        {t().toRematch}
      </a>
    );
  }
  const others = rematch?.players.filter(({ player }) => player !== me.value?.id) ?? [];

  async function playAgain() {
    const next = await send<EventRef>("POST", `events/${id}/rematch`, {});
    refreshMyEvents();
    go(links.event(next.id));
  }

  return (
    <Form label={t().playAgain} onSubmit={playAgain}>
      <p role="status" class={others.length ? "event-rematch" : "hint"}>
        {others.length ? t().awaitRematch(listOf(others.map(nameOf))) : t().playAgainHint}
      </p>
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
