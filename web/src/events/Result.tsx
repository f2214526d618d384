import { useState } from "preact/hooks";
import { listOf } from "../game-kit";
import { language } from "../lib/i18n";
import { go, links } from "../lib/router";
import { send } from "../net/api";
import { me, nameOf, useGameTitle } from "../session";
import { ShareLink } from "../sharing";
import { Button, Form, Icon, Loaded, StackedDialog } from "../ui";
import type { EventRef, EventView } from "../wire";
import { drawResult } from "./picture";
import { t } from "./texts";

/** The file is made beforehand, since a share sheet opens only straight after a tap. */
async function makePicture(event: EventView, game: string) {
  const url = (await drawResult(event, game)).toDataURL();
  const bytes = Uint8Array.from(atob(url.slice(url.indexOf(",") + 1)), (it) => it.charCodeAt(0));
  return { url, file: new File([bytes], `giai-${event.id}.png`, { type: "image/png" }) };
}

/** An image and not the canvas, which a long press in a chat app's browser cannot save. */
function PictureDialog({ event, onClose }: { event: EventView; onClose: () => void }) {
  const game = useGameTitle(event.settings.game);
  // Dismissing the share sheet rejects, and needs no answer.
  const share = (file: File) => navigator.share({ files: [file] }).catch(() => {});
  return (
    <StackedDialog title={t().picture} onClose={onClose}>
      <Loaded load={() => makePicture(event, game)}>
        {({ url, file }) => (
          <>
            <img class="event-picture" src={url} alt={t().pictureOf(event.settings.name)} />
            <p class="hint">{t().pictureHint}</p>
            <div class="button-row">
              {navigator.canShare?.({ files: [file] }) && (
                <Button tone="primary" class="btn-large" icon="share" onClick={() => share(file)}>
                  {t().sharePicture}
                </Button>
              )}
              <a class="btn btn-large" href={url} download={file.name}>
                <Icon name="download" />
                {t().savePicture}
              </a>
            </div>
          </>
        )}
      </Loaded>
    </StackedDialog>
  );
}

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
