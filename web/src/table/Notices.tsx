import { useEffect, useRef, useState } from "preact/hooks";
import { eventTexts } from "../events";
import { differencesOf, phrasesOf, useSummary } from "../house-rules";
import { links } from "../lib/router";
import { refusalText } from "../net/refusals";
import { me } from "../session";
import { common, StackedDialog, toast } from "../ui";
import type { Settings, TableInfo } from "../wire";
import { isRemoved, type TableClient } from "./TableClient";
import { t } from "./texts";

/** Calls `onChange` when `key` changes, but not for its first value. */
function useChange(key: unknown, onChange: () => void): void {
  const last = useRef(key);
  useEffect(() => {
    if (last.current !== key) onChange();
    last.current = key;
  }, [key]);
}

/** The language is no part of it, so that changing that is not taken for news. */
const termsKey = ({ rules, turn_seconds }: Settings) => JSON.stringify([rules, turn_seconds]);

/** Tells the viewer what the host or the organiser has done, and who the host now is. */
export function Notices({ table, info }: { table: TableClient; info: TableInfo }) {
  const [isRead, setRead] = useState(false);
  const isSeated = table.mySeat.value !== null;
  const hasSat = useRef(false);
  hasSat.current ||= isSeated;
  const { match } = info;
  const isSentAway = !match && isRemoved(table);
  const summary = useSummary(info.settings);

  useChange(info.settings.private, () =>
    toast(info.settings.private ? t().nowPrivate : t().nowPublic),
  );
  useChange(info.settings.name, () => toast(t().renamed(info.settings.name ?? "")));
  useChange(termsKey(info.settings), () => {
    const phrases = summary ? phrasesOf(summary) : differencesOf(info.settings);
    toast(t().changed(phrases.join(" · ")));
  });
  useChange(info.host, () => {
    const host = info.seats.find((seat) => !seat.bot && seat.player === info.host);
    if (host) toast(host.player === me.value?.id ? t().youAreHost : t().newHost(host.name));
  });
  useChange(isSentAway, () => isSentAway && isSeated && toast(t().removedAfterGame));
  const hasCompany = info.seats.filter((seat) => !seat.bot).length > 1;
  const wasSolo = useRef(false);
  useEffect(() => {
    if (wasSolo.current && hasCompany) toast(t().clockIsBack);
    wasSolo.current = isSeated && !!info.solo && !info.solo.has_clock;
  }, [info]);
  // Between games the dock says as much.
  const isRunning = table.view.value?.result === null;
  useChange(
    match?.is_paused,
    () => isRunning && match?.is_paused && toast(eventTexts().pausesNext),
  );
  useChange(match?.games, () => isRunning && toast(eventTexts().endsNext));

  if (!isSentAway || isSeated || isRead) return null;
  return (
    <StackedDialog title={t().removedTitle} onClose={() => setRead(true)}>
      <p>
        {refusalText("removed")} {t().canOnlyWatch} {hasSat.current && t().chipsWentHome}
      </p>
      <a class="btn btn-primary btn-large" href={links.home}>
        {common().home}
      </a>
    </StackedDialog>
  );
}
