import { useGameTitle } from "../session/room";
import { Button } from "../ui/Button";
import { StackedDialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { Loaded } from "../ui/Loaded";
import type { EventView } from "../wire";
import { drawResult } from "./picture";
import { t } from "./texts";

/** The file is made beforehand, since a share sheet opens only straight after a tap. */
async function makePicture(event: EventView, game: string) {
  const url = (await drawResult(event, game)).toDataURL();
  const bytes = Uint8Array.from(atob(url.slice(url.indexOf(",") + 1)), (it) => it.charCodeAt(0));
  return { url, file: new File([bytes], `giai-${event.id}.png`, { type: "image/png" }) };
}

/** An image and not the canvas, which a long press in a chat app's browser cannot save. */
export function PictureDialog({ event, onClose }: { event: EventView; onClose: () => void }) {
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
