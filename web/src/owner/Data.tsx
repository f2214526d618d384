import { language } from "../lib/i18n";
import { usePolled } from "../net/usePolled";
import { Icon } from "../ui/Icon";
import { Failure, Loading } from "../ui/Notice";
import { Section } from "../ui/Section";
import type { Backups, LogEntry } from "../wire";
import { ask, backupAddress, fetchBackups } from "./api";
import { Action, formatMoment, List, Row } from "./components";
import { describeEntry } from "./logTexts";
import { t } from "./texts";

const formatSize = (bytes: number) =>
  `${(bytes / 1e6).toLocaleString(language.value, { maximumFractionDigits: 1 })} MB`;

function BackupList({ backups, onMade }: { backups: Backups; onMade: (all: Backups) => void }) {
  const { folder, files, failure, days_kept } = backups;
  if (!folder) return <p>{t().onPostgres}</p>;
  return (
    <>
      <p>{t().backupsHint(days_kept)}</p>
      {failure && (
        <p class="form-error" role="alert">
          {t().backupFailed} {failure}
        </p>
      )}
      <Action label={t().backUpNow} icon="plus" act={() => ask<Backups>("backups").then(onMade)} />
      {files.length > 0 && (
        <ul class="owner-rows">
          {files.map(({ name, kind, at, bytes }) => (
            <Row
              key={name}
              title={formatMoment(at)}
              note={`${t().kinds[kind]} · ${formatSize(bytes)}`}
            >
              <a class="btn" href={backupAddress(name)} download>
                <Icon name="download" />
                {t().download}
              </a>
            </Row>
          ))}
        </ul>
      )}
      <p class="hint">
        {t().backupsAreSecret} <code class="command">{folder}</code>
      </p>
    </>
  );
}

export function Data() {
  const { value: backups, adopt, failure, retry } = usePolled("backups", fetchBackups);
  return (
    <div class="section-columns">
      <Section title={t().backups}>
        {backups && <BackupList backups={backups} onMade={adopt} />}
        {backups && <p class="hint">{t().clearing(backups.guest_days, backups.session_days)}</p>}
        {!backups && (failure ? <Failure code={failure} onRetry={retry} /> : <Loading />)}
      </Section>
      <Section title={t().log}>
        <List<LogEntry> verb="log" key={backups?.files[0]?.name} whenEmpty={t().noLog}>
          {(rows) => (
            <ul class="owner-rows">
              {rows.map((entry) => {
                const actor = entry.actor ? entry.actor_name || t().gone : t().server;
                const note = `${actor} · ${formatMoment(entry.at)}`;
                return <Row key={entry.id} title={describeEntry(entry, t().gone)} note={note} />;
              })}
            </ul>
          )}
        </List>
      </Section>
    </div>
  );
}
