import { useState } from "preact/hooks";
import { Button, Dialog, Gate } from "../ui";
import type { HostChoices } from "../wire";
import { t } from "./backupTexts";
import { BackupRow, ReopeningForm, RestoreButton, RestoreFromFile } from "./Restore";
import { restoreBackup, startNewRoom } from "./restoring";

interface Props {
  code: string;
  loss: NonNullable<HostChoices["loss"]>;
  choices: HostChoices;
}

/** What an owner's link opens when the room's data is lost. */
export function RepairPage({ code, loss, choices }: Props) {
  const [isAsking, setAsking] = useState(false);
  const [showsOlder, setShowsOlder] = useState(false);
  const [newest, ...older] = choices.files;
  return (
    <Gate title={t().lost[loss]} hint={newest ? t().newestHint : t().noBackupHint}>
      {newest && (
        <ReopeningForm label={t().restoreNewest} act={() => restoreBackup(newest, code)}>
          <ul class="owner-quote">
            <BackupRow backup={newest} />
          </ul>
        </ReopeningForm>
      )}
      <div class="restore-more">
        {older.length > 0 && (
          <Button aria-expanded={showsOlder} icon="past" onClick={() => setShowsOlder(!showsOlder)}>
            {t().older}
          </Button>
        )}
        {showsOlder && (
          <ul class="owner-rows">
            {older.map((backup) => (
              <BackupRow key={backup.name} backup={backup}>
                <RestoreButton backup={backup} code={code} replacesRoom={false} />
              </BackupRow>
            ))}
          </ul>
        )}
        <RestoreFromFile code={code} maxBytes={choices.max_upload_bytes} replacesRoom={false} />
        <Button tone="quiet" onClick={() => setAsking(true)}>
          {t().newRoom}
        </Button>
      </div>
      {isAsking && (
        <Dialog title={t().newRoom} onClose={() => setAsking(false)}>
          <ReopeningForm label={t().newRoom} act={() => startNewRoom(code)}>
            <p>{t().newRoomWarning}</p>
          </ReopeningForm>
        </Dialog>
      )}
    </Gate>
  );
}
