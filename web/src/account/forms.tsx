import { useState } from "preact/hooks";
import { me } from "../session";
import { common, Form, toast } from "../ui";
import type { Me } from "../wire";
import { changePassword, deleteAccount, register, signIn } from "./api";
import { KnownUsername, PasswordField, UsernameField } from "./fields";
import { t as entering } from "./gateTexts";
import { t } from "./texts";

export interface AccountFormProps {
  player: Me;
  onDone: () => void;
}

const allChips = (player: Me) => common().chips(player.chips + player.chips_at_tables);

export function RegisterForm() {
  const [username, setUsername] = useState("");
  const [password, setPassword] = useState("");
  const submit = () => register({ username, password }).then(() => toast(t().registered));
  return (
    <Form label={t().register} onSubmit={submit}>
      <p>{t().whyRegister}</p>
      <UsernameField value={username} onChange={setUsername} />
      <PasswordField label={t().password} isNew value={password} onChange={setPassword} />
    </Form>
  );
}

/** `player` is whoever this browser stops being. */
export function SignInForm({ player }: { player?: Me }) {
  const [username, setUsername] = useState("");
  const [password, setPassword] = useState("");
  async function submit() {
    await signIn({ username, password });
    toast(entering().welcomeBack(me.peek()?.name ?? username));
  }
  return (
    <Form label={t().signIn} wording={{ wrong_password: t().wrongLogin }} onSubmit={submit}>
      {player && <p class="warning-note">{t().guestStays(player.name, allChips(player))}</p>}
      <UsernameField value={username} onChange={setUsername} />
      <PasswordField label={t().password} value={password} onChange={setPassword} />
      <p class="hint">{t().forgotten}</p>
    </Form>
  );
}

export function PasswordForm({ player, onDone }: AccountFormProps) {
  const [old, setOld] = useState("");
  const [chosen, setChosen] = useState("");
  async function submit() {
    await changePassword({ old, new: chosen });
    onDone();
    toast(t().passwordChanged);
  }
  return (
    <Form label={common().save} onSubmit={submit}>
      <p>{t().othersSignedOut}</p>
      <KnownUsername username={player.username ?? ""} />
      <PasswordField label={t().oldPassword} value={old} onChange={setOld} />
      <PasswordField label={t().newPassword} isNew value={chosen} onChange={setChosen} />
    </Form>
  );
}

export function DeleteForm({ player }: AccountFormProps) {
  const [password, setPassword] = useState("");
  const [isSure, setSure] = useState(false);
  const submit = () => deleteAccount({ password }).then(() => toast(t().deleted));
  return (
    <Form
      label={t().deleteForGood}
      disabled={!isSure}
      wording={{ in_game: t().stillPlaying, last_owner: t().handOver }}
      onSubmit={submit}
    >
      <p class="warning-note">
        {t().whatIsLost(player.name, allChips(player))} {t().botsGoToo}
      </p>
      <p>{t().whatStays}</p>
      <p class="hint">{t().whatIsLeft}</p>
      {player.username && (
        <>
          <KnownUsername username={player.username} />
          <PasswordField label={t().password} value={password} onChange={setPassword} />
        </>
      )}
      <label class="account-consent">
        <input type="checkbox" checked={isSure} onChange={() => setSure(!isSure)} />
        {t().understood}
      </label>
    </Form>
  );
}
