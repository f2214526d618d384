import { differencesOf, RuleDifferences } from "../../house-rules/RuleDifferences";
import type { Setup } from "../../house-rules/rules";
import { settingsInForce } from "../standing";
import type { TableDialogProps } from "../TableClient";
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
