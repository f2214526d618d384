import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { links, type PageProps } from "../lib/router";
import { readStored, writeStored } from "../lib/storage";
import { useKept } from "../lib/visits";
import { isUnsettled } from "../net/api";
import { refusalText } from "../net/refusals";
import { useLive, useLiveValue } from "../net/useLive";
import { me, useRoom } from "../session";
import { Button, common, Failure, Loading, Notice } from "../ui";
import type { OwnClub } from "../wire";
import { type Evening, fetchClubs, fetchEvening, pathOf, readSubject } from "./api";
import { Board } from "./Board";
import { type Days, DaysChooser, GroupChooser } from "./Choosers";
import { type Span, spanOf } from "./days";
import { t } from "./texts";
import { describeDays, fullDay } from "./wording";
import "./reckoning.css";

const LAST_GROUP = "reckoning-group";

export const IsAtTable = createContext(false);

function Elsewhere({ text, link, label }: { text: string; link: string; label: string }) {
  return (
    <Notice text={text}>
      <a class="btn btn-gold" href={link}>
        {label}
      </a>
    </Notice>
  );
}

function NoGames({ evening, onChoose }: { evening: Evening; onChoose: (span?: Span) => void }) {
  const isAtTable = useContext(IsAtTable);
  const { from, to, today, last_played } = evening;
  const text =
    from === today && to === today ? t().nothingTonight : t().nothingThen(describeDays(evening));
  if (!last_played && isAtTable) return <Notice text={text} />;
  if (!last_played) return <Elsewhere text={text} link={links.home} label={t().play} />;
  return (
    <Notice text={text}>
      <Button tone="gold" icon="past" onClick={() => onChoose(spanOf(last_played))}>
        {t().seeLast(fullDay(last_played))}
      </Button>
    </Notice>
  );
}

/** An earlier choice's answer stays until the next one comes, so the page does not jump. */
function useEvening(club: string, span?: Span) {
  const path = pathOf(club, span);
  const [latest, keep] = useKept<{ path: string; evening: Evening }>("evening");
  const topics = club ? [`reckoning/${club}`, `club/${club}`] : ["reckoning", "room"];
  async function load() {
    const evening = await fetchEvening(path);
    keep(() => ({ path, evening }));
  }
  const { failure, retry } = useLive(topics, load, [path]);
  return { evening: latest?.evening, isStale: latest?.path !== path, failure, retry };
}

function Answer(props: ReturnType<typeof useEvening> & { onChoose: (span?: Span) => void }) {
  const { evening, isStale, failure, retry, onChoose } = props;
  if (failure && !isUnsettled(failure)) return <Notice text={refusalText(failure)} />;
  if (failure && isStale) return <Failure code={failure} onRetry={retry} />;
  if (!evening) return <Loading />;
  return (
    <div class="reckoning stack" aria-busy={isStale}>
      {evening.games ? <Board evening={evening} /> : <NoGames {...{ evening, onChoose }} />}
    </div>
  );
}

/** An open room is shown a club at a time, since a picture goes to one group's chat. */
function Groups({ subject, clubs }: PageProps & { clubs: OwnClub[] }) {
  const linked = readSubject(subject);
  const groups = [...(useRoom().invite_only ? [{ id: "", name: t().everybody }] : []), ...clubs];
  const [chosenGroup, keepGroup] = useKept<string>("group");
  const [days = { span: linked.span }, keepDays] = useKept<Days>("days");
  // A shared link that names no club is about the whole room.
  const wanted = linked.span ? "" : readStored(LAST_GROUP);
  const usual = groups.find(({ id }) => id === wanted) ?? groups[0];
  const group = chosenGroup ?? linked.club ?? usual?.id ?? "";
  const live = useEvening(group, days.span);

  function chooseGroup(id: string) {
    writeStored(LAST_GROUP, id);
    keepGroup(() => id);
  }

  return (
    <>
      {groups.length > 1 && <GroupChooser groups={groups} chosen={group} onChange={chooseGroup} />}
      {live.evening && (
        <DaysChooser today={live.evening.today} days={days} onChange={(it) => keepDays(() => it)} />
      )}
      <Answer {...live} onChoose={(span) => keepDays(() => ({ span }))} />
    </>
  );
}

function ForPlayer({ subject }: PageProps) {
  const { value, failure, retry } = useLiveValue("clubs", [], fetchClubs);
  const { invite_only } = useRoom();
  if (!value) return failure ? <Failure code={failure} onRetry={retry} /> : <Loading />;
  if (invite_only || value.clubs.length) return <Groups subject={subject} clubs={value.clubs} />;
  return <Elsewhere text={t().noClub} link={links.clubs} label={t().toClubs} />;
}

export function Reckoning({ subject }: PageProps) {
  if (me.value) return <ForPlayer key={me.value.id} subject={subject} />;
  return <Elsewhere text={t().noPlayer} link={links.account} label={common().signIn} />;
}
