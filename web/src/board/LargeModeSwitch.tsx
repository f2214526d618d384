import { isLargeMode } from "../lib/preferences";
import { IconButton } from "../ui";
import { t } from "./texts";
import "./large-switch.css";

function toggle() {
  isLargeMode.value = !isLargeMode.value;
}

/** The bar's switch for large cards and text. */
export function LargeModeSwitch() {
  return (
    <IconButton
      class="large-switch"
      label={t().largeMode}
      title={t().largeMode}
      aria-pressed={isLargeMode.value}
      onClick={toggle}
    >
      <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
        <path d="M1.5 19L7 5l5.5 14M3.5 14.5h7M22 11.5V19M22 15.3a3.5 3.7 0 10-7 0 3.5 3.7 0 107 0" />
      </svg>
    </IconButton>
  );
}
