import { useState } from "preact/hooks";
import { HouseRulesFields } from "../../house-rules/HouseRulesFields";
import type { Setup } from "../../house-rules/rules";
import { PrivateSwitch, TableNameField } from "../../lobby/choices";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import type { TableDialogProps } from "../TableClient";
import { t } from "../texts";
import { rulesKey } from "./TableRules";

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
