import { useEffect } from "preact/hooks";
import { links } from "../lib/router";
import { useKept } from "../lib/visits";
import { refusalOf } from "../net/api";
import { refusalText } from "../net/refusals";
import { useLiveValue } from "../net/useLive";
import { me, refreshMe } from "../session";
import { Gate, HomeButton, Page, PendingPage, Tabs } from "../ui";
import type { Overview } from "../wire";
import { fetchOverview } from "./api";
import { Data } from "./Data";
import { Events } from "./Events";
import { Players } from "./Players";
import { Reports } from "./Reports";
import { isStopped, Room } from "./Room";
import { Sheets } from "./Sheets";
import { Tables } from "./Tables";
import { t } from "./texts";
import "./owner.css";

const SECTIONS = { room: Room, players: Players, tables: Tables, reports: Reports, data: Data };

type Section = keyof typeof SECTIONS;

function Running({ isOwner }: { isOwner: boolean }) {
  const {
    value: overview,
    adopt,
    failure,
    retry,
  } = useLiveValue("overview", ["admin"], fetchOverview);
  const [chosen = "room", choose] = useKept<Section>("section");
  useEffect(() => {
    if (failure === "forbidden") refreshMe();
  }, [failure]);
  if (!overview) return <PendingPage failure={failure} onRetry={retry} />;

  async function onChange(answer?: Overview) {
    await Promise.resolve(answer ?? fetchOverview()).then(adopt, refusalOf);
  }

  const options = (Object.keys(SECTIONS) as Section[]).filter((each) => isOwner || each !== "data");
  const section = options.includes(chosen) ? chosen : "room";
  const Shown = SECTIONS[section];
  const needsLook: Partial<Record<Section, unknown>> = {
    reports: overview.reports,
    data: overview.has_failed_backup,
  };
  return (
    <Page title={t().title}>
      <div class="owner-tabs">
        <Tabs
          label={t().title}
          options={options}
          value={section}
          wordFor={(each) => (
            <>
              {t().sections[each]}
              {!!needsLook[each] && (
                <span class="owner-dot" role="img" aria-label={t().needsLook} />
              )}
            </>
          )}
          onChange={(each) => choose(() => each)}
        />
      </div>
      {failure && (
        <p class="form-error" role="alert">
          {refusalText(failure)}
        </p>
      )}
      <Shown overview={overview} isOwner={isOwner} onChange={onChange} />
      {section === "tables" && isOwner && <Events />}
      {section === "tables" && isOwner && <Sheets />}
    </Page>
  );
}

export default function OwnerPage() {
  // They may have been given the role since the app was opened.
  useEffect(() => void refreshMe(), []);
  const role = me.value?.role;
  if (isStopped.value) return <Gate title={t().stopped} hint={t().stoppedHint} />;
  if (role) return <Running isOwner={role === "owner"} />;
  return (
    <Gate title={t().ownersOnly} hint={t().ownersOnlyHint} corner={<HomeButton />}>
      {!me.value && (
        <a class="btn btn-large" href={links.account}>
          {t().signIn}
        </a>
      )}
    </Gate>
  );
}
