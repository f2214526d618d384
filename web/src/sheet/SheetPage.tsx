import { useContext, useMemo, useState } from "preact/hooks";
import { RuleDifferences } from "../house-rules/RuleDifferences";
import { STANDARD } from "../house-rules/rules";
import { formatChips, language } from "../i18n";
import { usePolling } from "../net/usePolling";
import { refusalText } from "../refusals";
import { links, type PageProps } from "../router";
import { RoomContext } from "../session/room";
import { t as chrome } from "../table/chrome/texts";
import { Dialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import { DeadEnd, Failure, Loading } from "../ui/Notice";
import { HomeButton, Page } from "../ui/Page";
import { Qr } from "../ui/Qr";
import { ShareLink, useSharedUrl } from "../ui/ShareLink";
import type { Scores } from "../wire";
import { SheetClient } from "./client";
import { GameList, LastGame, PutBack } from "./Games";
import { Pad } from "./Pad";
import { PlayersDialog } from "./PlayersDialog";
import { Refusals } from "./Refusals";
import { Debts, Totals } from "./Totals";
import { t } from "./texts";
import "./sheet.css";

const POLL_MS = 2000;

function ShareDialog({ id, onClose }: { id: string; onClose: () => void }) {
  const { url, isOnlyHere } = useSharedUrl(links.sheet(id));
  return (
    <Dialog title={t().share} onClose={onClose}>
      <div class="form">
        <p>{isOnlyHere ? chrome().onlyHere : t().shareHint}</p>
        <div class="invite-ways woven">
          <Qr text={url} label={t().qr} />
        </div>
        <ShareLink link={links.sheet(id)} label={t().link} />
      </div>
    </Dialog>
  );
}

function NextGame({ sheet, scores }: { sheet: SheetClient; scores: Scores }) {
  const [isChoosing, setChoosing] = useState(false);
  const playing = sheet.players.filter(({ status }) => status === "playing");
  return (
    <section class="sheet-card paper">
      <div class="field-row">
        <h2>{t().game(sheet.games.length + 1)}</h2>
        <button type="button" class="btn btn-quiet" onClick={() => setChoosing(true)}>
          <Icon name="people" />
          {t().players}
        </button>
      </div>
      <Pad
        form={scores.form}
        players={playing.map(({ id }) => id)}
        nameOf={sheet.nameOf}
        onSave={(entry) => sheet.addGame(entry)}
      />
      {isChoosing && <PlayersDialog sheet={sheet} onClose={() => setChoosing(false)} />}
    </section>
  );
}

function About({ sheet, scores }: { sheet: SheetClient; scores: Scores }) {
  const [isSharing, setSharing] = useState(false);
  const isReachable = useContext(RoomContext) && !sheet.failure.value;
  return (
    <section class="sheet-card paper">
      <h2>{t().stake(formatChips(scores.stake))}</h2>
      <RuleDifferences settings={{ ...STANDARD, rules: scores.rules }} />
      {isReachable && (
        <div class="button-row">
          <button type="button" class="btn" onClick={() => setSharing(true)}>
            <Icon name="share" />
            {t().share}
          </button>
          <a class="btn" href={`api/sheets/${sheet.id}/csv?language=${language.value}`} download>
            <Icon name="download" />
            {t().csv}
          </a>
        </div>
      )}
      {isSharing && <ShareDialog id={sheet.id} onClose={() => setSharing(false)} />}
    </section>
  );
}

function statusOf(sheet: SheetClient): string {
  const failure = sheet.failure.value;
  if (!failure) return sheet.isKeeper ? "" : t().following;
  if (sheet.pending.length > 0) return t().waiting(sheet.pending.length);
  return sheet.isKeeper && failure === "unreachable" ? t().offline : refusalText(failure);
}

export default function SheetPage({ subject }: PageProps) {
  const sheet = useMemo(() => new SheetClient(subject), [subject]);
  usePolling(sheet.sync, POLL_MS);
  const [scores, failure] = [sheet.scores.value, sheet.failure.value];

  if (failure === "not_found") return <DeadEnd text={t().noSuchSheet} />;
  if (!scores) {
    return (
      <main class="whole-screen">
        {failure ? <Failure code={failure} onRetry={sheet.sync} /> : <Loading />}
      </main>
    );
  }
  const totals = <Totals sheet={sheet} scores={scores} />;
  return (
    <Page title={t().title} corner={<HomeButton />}>
      <div class="sheet-columns">
        <div class="stack">
          <Refusals sheet={sheet} />
          {sheet.isKeeper && <NextGame sheet={sheet} scores={scores} />}
          <p class="sheet-status" role="status" data-failing={failure}>
            {statusOf(sheet)}
          </p>
          {!sheet.isKeeper && totals}
          <LastGame sheet={sheet} />
        </div>
        <div class="stack">
          {sheet.isKeeper && totals}
          <Debts sheet={sheet} scores={scores} />
          <GameList sheet={sheet} />
          <About sheet={sheet} scores={scores} />
        </div>
      </div>
      <PutBack sheet={sheet} />
      <p class="home-note">{t().onlyPoints}</p>
    </Page>
  );
}
