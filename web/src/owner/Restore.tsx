import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { language } from "../lib/i18n";
import { refusalOf } from "../net/api";
import { refusalText } from "../net/refusals";
import { Button, Dialog, Form, IconButton, Problem, useAction } from "../ui";
import type { Backup } from "../wire";
import { t } from "./backupTexts";
import { formatMoment, Row } from "./components";
import { restoreBackup, uploadBackup } from "./restoring";
import "./owner.css";

const formatSize = (bytes: number) =>
  `${(bytes / 1e6).toLocaleString(language.value, { maximumFractionDigits: 1 })} MB`;

export function BackupRow(props: { backup: Backup; mark?: string; children?: ComponentChildren }) {
  const { at, kind, players, games } = props.backup;
  const note = (
    <>
      {props.mark ?? t().kinds[kind]}
      <br />
      {t().contents(players, games)}
    </>
  );
  return (
    <Row title={formatMoment(at)} note={note}>
      {props.children}
    </Row>
  );
}

interface ReopeningProps {
  label: string;
  act: () => Promise<void>;
  children?: ComponentChildren;
}

/** A form whose button stops the room and opens it again, and says so meanwhile. */
export function ReopeningForm({ label, act, children }: ReopeningProps) {
  return (
    <Form label={label} busyLabel={t().reopening} onSubmit={act}>
      {children}
    </Form>
  );
}

interface RestoreProps {
  /** That of an owner's link. An owner who is signed in needs none. */
  code?: string;
  /** There is a room in use, which the backup would take the place of. */
  replacesRoom: boolean;
}

function RestoreDialog(props: RestoreProps & { backup: Backup; onClose: () => void }) {
  const { backup, code, replacesRoom, onClose } = props;
  return (
    <Dialog title={t().question} onClose={onClose}>
      <ReopeningForm label={t().restore} act={() => restoreBackup(backup, code)}>
        <p>{t().holds(backup.players, backup.games)}</p>
        {replacesRoom && <p>{t().replacesRoom}</p>}
      </ReopeningForm>
    </Dialog>
  );
}

export function RestoreButton(props: RestoreProps & { backup: Backup }) {
  const [isAsking, setAsking] = useState(false);
  const label = t().restoreCopy(formatMoment(props.backup.at));
  return (
    <>
      <IconButton icon="undo" label={label} title={label} onClick={() => setAsking(true)} />
      {isAsking && <RestoreDialog {...props} onClose={() => setAsking(false)} />}
    </>
  );
}

export function RestoreFromFile({ maxBytes, ...props }: RestoreProps & { maxBytes: number }) {
  const input = useRef<HTMLInputElement>(null);
  const { isBusy: isReading, run } = useAction();
  const [fault, setFault] = useState<(() => string) | null>(null);
  const [backup, setBackup] = useState<Backup | null>(null);

  async function read(file: File) {
    if (file.size > maxBytes) return setFault(() => () => t().tooLarge(formatSize(maxBytes)));
    setFault(null);
    const answer = await uploadBackup(file, props.code).catch(refusalOf);
    if (typeof answer === "string") setFault(() => () => refusalText(answer));
    else setBackup(answer);
  }

  return (
    <>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // So that the same file can be chosen again after a failure.
          currentTarget.value = "";
          if (file) run(() => read(file));
        }}
      />
      <Button icon="undo" disabled={isReading} onClick={() => input.current?.click()}>
        {isReading ? t().reading : t().fromFile}
      </Button>
      <Problem text={fault?.()} />
      {backup && <RestoreDialog {...props} backup={backup} onClose={() => setBackup(null)} />}
    </>
  );
}
