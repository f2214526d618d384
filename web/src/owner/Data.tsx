import { useLiveValue } from "../net/useLive";
import { Action, Failure, Icon, Loading, Section } from "../ui";
import type { Backups, LogEntry } from "../wire";
import { ask, backupAddress, fetchBackups } from "./api";
import { t as backupTexts } from "./backupTexts";
import { formatMoment, List, Row } from "./components";
import { describeEntry } from "./logTexts";
import { BackupRow, RestoreButton, RestoreFromFile } from "./Restore";
import { t } from "./texts";

function KeptCopies({ backups }: { backups: Backups }) {
  const words = backupTexts();
  return (
    <ul class="owner-rows">
      {backups.files.map((backup) => {
        const label = words.saveCopy(formatMoment(backup.at));
        const mark = backup.room === backups.room ? words.kinds[backup.kind] : words.otherRoom;
        return (
          <BackupRow key={backup.name} backup={backup} mark={mark}>
            {backups.may_restore && <RestoreButton backup={backup} replacesRoom />}
            {backups.may_download && (
              <a
                class="btn btn-quiet btn-icon"
                href={backupAddress(backup.name)}
                aria-label={label}
                title={label}
                download
              >
                <Icon name="download" />
              </a>
            )}
          </BackupRow>
        );
      })}
    </ul>
  );
}

function BackupList({ backups, onMade }: { backups: Backups; onMade: (all: Backups) => void }) {
  const { folder, failure, is_automatic, is_damaged, may_download, may_restore } = backups;
  const words = backupTexts();
  return (
    <>
      <p>{may_download ? words.downloadHint : words.downloadIsForHost}</p>
      {(is_damaged || failure) && (
        <p class="form-error" role="alert">
          {is_damaged ? words.isDamaged : `${words.failed} ${failure}`}
        </p>
      )}
      {may_download && (
        <a class="btn btn-primary" href="api/admin/download" download>
          <Icon name="download" />
          {words.download}
        </a>
      )}
      {may_restore && <RestoreFromFile maxBytes={backups.max_upload_bytes} replacesRoom />}
      {is_automatic && !may_restore && <p class="hint">{words.restoreElsewhere}</p>}
      <div class="restore-more">
        <h3>{words.kept}</h3>
        <p class="hint">
          {is_automatic ? words.keptDaily(backups.days_kept) : words.keptOnPostgres}{" "}
          <code class="command">{folder}</code>
        </p>
        {backups.files.length > 0 && <KeptCopies backups={backups} />}
        <Action
          label={words.backUpNow}
          icon="plus"
          act={() => ask<Backups>("backups").then(onMade)}
        />
      </div>
    </>
  );
}

export function Data() {
  const {
    value: backups,
    adopt,
    failure,
    retry,
  } = useLiveValue("backups", ["admin"], fetchBackups);
  return (
    <div class="section-columns">
      <Section title={backupTexts().backups}>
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
