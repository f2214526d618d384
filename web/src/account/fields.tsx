import { useId, useState } from "preact/hooks";
import { useRoom } from "../session";
import { Button } from "../ui";
import { t } from "./texts";

interface FieldProps {
  value: string;
  onChange: (value: string) => void;
}

/** A phone's keyboard must not change what was typed. */
const VERBATIM = { autocapitalize: "none", autoCorrect: "off", spellcheck: false } as const;

export function UsernameField({ value, onChange }: FieldProps) {
  return (
    <label class="field">
      <span class="field-label">{t().username}</span>
      <input
        class="input"
        name="username"
        autocomplete="username"
        required
        value={value}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...VERBATIM}
      />
    </label>
  );
}

/** Tells a password manager whose password a form is about. */
export function KnownUsername({ username }: { username: string }) {
  return <input hidden readOnly name="username" autocomplete="username" value={username} />;
}

interface PasswordProps extends FieldProps {
  label: string;
  isNew?: boolean;
}

export function PasswordField({ label, isNew, value, onChange }: PasswordProps) {
  const id = useId();
  const [isShown, setShown] = useState(false);
  const least = useRoom().min_password_length;
  const purpose = isNew ? "new-password" : "current-password";
  return (
    <div class="field">
      <label class="field-label" for={id}>
        {label}
      </label>
      <div class="field-row">
        <input
          id={id}
          class="input"
          {...(isShown ? { type: "text" } : { type: "password" })}
          name={purpose}
          autocomplete={purpose}
          required
          aria-describedby={isNew ? `${id}-hint` : undefined}
          value={value}
          onInput={(event) => onChange(event.currentTarget.value)}
          {...VERBATIM}
        />
        <Button tone="quiet" class="reveal" onClick={() => setShown(!isShown)}>
          {isShown ? t().hide : t().show}
          <span class="sr-only"> {label}</span>
        </Button>
      </div>
      {isNew && (
        <p class="hint" id={`${id}-hint`}>
          {t().passwordHint(least)}
        </p>
      )}
    </div>
  );
}
