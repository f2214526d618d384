import { useEffect } from "preact/hooks";
import { links, route } from "../lib/router";
import { useLive } from "../net/useLive";
import { Icon, toast } from "../ui";
import { clientOf } from "./clients";
import { t } from "./texts";
import "./outbox.css";

/** These fill the screen, and a stray tap must not take a player away from them. */
const CARD_PAGES = ["t", "learn"];

/** Sends a sheet's changes while another page is open, and says what is still to do. */
export default function Outbox({ id }: { id: string }) {
  const sheet = clientOf(id);
  // Every page follows this topic, and is told of it whenever the connection is back.
  useLive(["room"], async () => {
    if (sheet.pending.length > 0) await sheet.sync();
  });
  const waiting = sheet.pending.length;
  // Sending the last of them takes this off the page.
  useEffect(() => {
    if (waiting === 0) return;
    return () => {
      if (sheet.pending.length + sheet.refused.length === 0) toast(t().allSent);
    };
  }, [waiting > 0]);
  const text = waiting > 0 ? t().outboxPending(waiting) : t().outboxHeld(sheet.refused.length);
  return (
    <aside aria-label={t().title}>
      {CARD_PAGES.includes(route.value.page) ? (
        <p class="sheet-outbox-tag">{text}</p>
      ) : (
        <a class="sheet-outbox" href={links.sheet(id)}>
          {text}
          <Icon name="next" />
        </a>
      )}
    </aside>
  );
}
