import { useState } from "preact/hooks";
import {
  differencesOf,
  HouseRulesFields,
  HowToPlayDialog,
  RuleDifferences,
  type Setup,
} from "../../house-rules";
import { PrivateSwitch, TableNameField } from "../../lobby";
import { useGameTitle } from "../../session";
import { Dialog, Form } from "../../ui";
import { settingsInForce, type TableDialogProps } from "../TableClient";
import { t } from "../texts";

export const rulesKey = (setup: Setup) => differencesOf(setup).sort().join();

/** The house rules in force, and those of the next game if the host has changed them. */
export function TableRules({ table, info }: Omit<TableDialogProps, "onClose">) {
  const inForce = settingsInForce(table, info);
  if (rulesKey(inForce) === rulesKey(info.settings)) return <RuleDifferences settings={inForce} />;
  return (
    <dl class="table-rules">
      <dt class="hint">{t().thisGame}</dt>
      <dd>
        <RuleDifferences settings={inForce} />
      </dd>
      <dt class="hint">{t().fromNextGame}</dt>
      <dd>
        <RuleDifferences settings={info.settings} />
      </dd>
    </dl>
  );
}

export function RulesDialog({ table, info, onClose }: TableDialogProps) {
  const settings = settingsInForce(table, info);
  return (
    <HowToPlayDialog
      title={t().rulesOf(useGameTitle(settings.game))}
      game={settings.game}
      table={settings}
      hasClock={info.solo?.has_clock}
      onClose={onClose}
    >
      <TableRules table={table} info={info} />
    </HowToPlayDialog>
  );
}

/** The host's form. */
export function SettingsDialog({ table, info: { settings, club }, onClose }: TableDialogProps) {
  const [setup, setSetup] = useState<Setup>(settings);
  const [name, setName] = useState(settings.name ?? "");
  const [isPrivate, setPrivate] = useState(settings.private);
  const hasNewRules = rulesKey(setup) !== rulesKey(settings);

  async function save() {
    const { rules, turn_seconds } = setup;
    const chosen = { rules, turn_seconds, name, private: isPrivate };
    if (await table.send({ type: "configure", ...chosen })) onClose();
  }

  return (
    <Dialog title={t().settings} onClose={onClose}>
      <Form label={hasNewRules ? t().saveSettings : t().saveNow} onSubmit={save}>
        <HouseRulesFields value={setup} onChange={setSetup} />
        <TableNameField value={name} onChange={setName} />
        {!club && <PrivateSwitch isOn={isPrivate} onChange={setPrivate} />}
      </Form>
    </Dialog>
  );
}
