import { defineTexts } from "../lib/i18n";
import { returnIfPossible } from "../lib/router";
import { Icon } from "./Icon";

const t = defineTexts({ vi: { back: "Quay lại" }, en: { back: "Back" } });

/** Does what the browser's Back does. Somebody who came from outside goes to `orElse`. */
export function BackArrow({ orElse }: { orElse: string }) {
  return (
    <a
      class="btn btn-quiet btn-icon"
      href={orElse}
      aria-label={t().back}
      onClick={returnIfPossible}
    >
      <Icon name="back" />
    </a>
  );
}
