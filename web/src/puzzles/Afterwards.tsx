import { useState } from "preact/hooks";
import { links } from "../lib/router";
import { useGuestName } from "../session/NameField";
import { me } from "../session/session";
import { ShareLink } from "../sharing/ShareLink";
import { Button } from "../ui/Button";
import { Form } from "../ui/Form";
import { Opener } from "../ui/Opener";
import { toastFailure } from "../ui/toast";
import { t } from "./texts";

function KeepScore({ onNamed }: { onNamed: () => Promise<unknown> }) {
  const guest = useGuestName();
  async function keep() {
    await guest.ensure();
    await onNamed();
  }
  return (
    <Form label={t().keep} onSubmit={keep}>
      <p>{t().aboutKeeping}</p>
      {guest.field}
    </Form>
  );
}

interface Props {
  link: string;
  /** The game in which the player made this mistake. */
  source: string | null;
  /** A visitor has picked a name, so their answer can now be stored. */
  onNamed: () => Promise<unknown>;
  onNext: () => Promise<void>;
}

/** The buttons that take the place of the game's own once a puzzle is answered. */
export function Afterwards({ link, source, onNamed, onNext }: Props) {
  const [isBusy, setBusy] = useState(false);

  async function next() {
    setBusy(true);
    await onNext().catch(toastFailure);
    setBusy(false);
  }

  return (
    <div class="dock-buttons puzzle-afterwards">
      {!me.value && (
        <Opener label={t().keep} tone="quiet">
          {() => <KeepScore onNamed={onNamed} />}
        </Opener>
      )}
      {source ? (
        <a class="btn btn-quiet" href={links.replay(source)}>
          {t().realGame}
        </a>
      ) : (
        <Opener label={t().share} tone="quiet">
          {() => <ShareLink link={link} label={t().share} text={t().dare} />}
        </Opener>
      )}
      <Button tone="gold" aria-keyshortcuts="T" disabled={isBusy} onClick={next}>
        {t().next}
      </Button>
    </div>
  );
}
