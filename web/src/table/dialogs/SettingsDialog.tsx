import { useState } from "preact/hooks";
import { HouseRulesFields } from "../../house-rules/HouseRulesFields";
import type { TableRules } from "../../house-rules/rules";
import { t as lobby } from "../../lobby/texts";
import { Dialog } from "../../ui/Dialog";
import { Form } from "../../ui/Form";
import { Switch } from "../../ui/fields";
import type { TableDialogProps } from "../TableClient";
import { t } from "../texts";

/** The host's form. */
export function SettingsDialog({ table, info: { settings }, onClose }: TableDialogProps) {
  const [chosen, choose] = useState<TableRules>(settings);
  const [isPrivate, setPrivate] = useState(settings.private);

  async function save() {
    const { rules, turn_seconds } = chosen;
    if (await table.send({ type: "configure", rules, turn_seconds, private: isPrivate })) onClose();
  }

  return (
    <Dialog title={t().settings} onClose={onClose}>
      <Form label={t().saveSettings} onSubmit={save}>
        <Switch
          label={lobby().isPrivate}
          hint={lobby().privateHint}
          isOn={isPrivate}
          onChange={setPrivate}
        />
        <HouseRulesFields
          game={settings.game}
          stake={settings.stake}
          value={chosen}
          onChange={choose}
        />
      </Form>
    </Dialog>
  );
}
