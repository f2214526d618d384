import { useState } from "preact/hooks";
import { formatDate } from "../lib/dates";
import { formatChips } from "../lib/i18n";
import { me } from "../session";
import { MoveCodeContent } from "../sharing";
import { Action, AmountField, Choices, common, Form, Opener, StackedDialog, toast } from "../ui";
import type { NewPassword, PlayerRow } from "../wire";
import { t as access } from "./accessTexts";
import { actOn, type OwnerProps } from "./api";
import { chipsOf } from "./components";
import { t } from "./texts";

const USUAL_GRANTS = [1000, 5000, 10_000];
const ROLES = ["player", "moderator", "owner"] as const;

interface Props extends OwnerProps {
  player: PlayerRow;
  reload: () => Promise<void>;
  onClose: () => void;
}

function GrantForm({ player, overview, reload, onClose }: Props) {
  const [chips, setChips] = useState(5000);
  async function submit() {
    await actOn(player, "grant", { chips });
    onClose();
    toast(t().granted(common().chips(chips), player.name));
    await reload();
  }
  const isValid = chips >= 1 && chips <= overview.max_grant;
  return (
    <Form label={isValid ? t().grantNow(common().chips(chips)) : t().grant} onSubmit={submit}>
      <Choices
        label={t().grantTo(player.name)}
        options={USUAL_GRANTS}
        value={chips}
        wordFor={formatChips}
        onChange={setChips}
      />
      <AmountField
        aria-label={t().amount}
        least={1}
        most={overview.max_grant}
        value={chips}
        onChange={setChips}
      />
      <p class="hint">{t().grantHint(common().chips(overview.max_grant))}</p>
    </Form>
  );
}

function RoleForm({ player, reload, onClose }: Props) {
  const [role, setRole] = useState<(typeof ROLES)[number]>(player.role ?? "player");
  async function submit() {
    await actOn(player, "role", { role: role === "player" ? null : role });
    onClose();
    await reload();
  }
  return (
    <Form label={common().save} onSubmit={submit}>
      <Choices
        label={player.name}
        options={ROLES}
        value={role}
        wordFor={(each) => t().roles[each]}
        hint={t().roleHints[role]}
        onChange={setRole}
      />
    </Form>
  );
}

function PasswordReset({ player }: Props) {
  const [password, setPassword] = useState<string>();
  if (password) {
    return (
      <p role="status">
        {t().newPassword(player.username ?? "")} <code class="command">{password}</code>
      </p>
    );
  }
  return (
    <Action
      label={t().resetPassword}
      icon="key"
      warning={t().resetWarning(player.name)}
      act={async () => setPassword((await actOn<NewPassword>(player, "reset-password")).password)}
    />
  );
}

export function BanButton(props: { id: number; name: string; onDone: () => Promise<void> }) {
  const { id, name, onDone } = props;
  async function ban() {
    await actOn({ id }, "ban");
    toast(t().nowBanned(name));
    await onDone();
  }
  return (
    <Action
      label={t().ban}
      tone="quiet"
      icon="close"
      question={t().banQuestion(name)}
      warning={t().banWarning}
      act={ban}
    />
  );
}

/** Who let the player into the room, if it took an invitation. */
export function wayInOf({ came_by, inviter }: PlayerRow): string | null {
  if (came_by === "group") return access().cameByGroup;
  if (inviter !== null) return access().letInBy(inviter || t().gone);
  return came_by && access().cameByInvitation;
}

export function PlayerDialog(props: Props) {
  const { player, isOwner, reload, onClose } = props;
  const { id, name, username, role, is_banned, is_bot } = player;
  const isOther = id !== me.value?.id;
  const isManaged = isOwner && !is_banned && !is_bot;
  const mayLetIn = isManaged && role !== "owner";
  const facts = [
    `#${id}`,
    username ?? (is_bot ? t().bot : t().guest),
    chipsOf(player),
    t().joined(formatDate(player.joined_at)),
    wayInOf(player),
  ];
  return (
    <StackedDialog title={name} onClose={onClose}>
      <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
      {mayLetIn && (
        <Opener label={t().moveLink} icon="share">
          {() => (
            <MoveCodeContent hint={t().moveHint(name)} issue={() => actOn(player, "move-code")} />
          )}
        </Opener>
      )}
      {isOwner && !is_banned && (
        <Opener label={t().grant} icon="plus">
          {(close) => <GrantForm {...props} onClose={close} />}
        </Opener>
      )}
      {isManaged && isOther && (
        <Opener label={t().changeRole} icon="shield">
          {(close) => <RoleForm {...props} onClose={close} />}
        </Opener>
      )}
      {mayLetIn && username && <PasswordReset {...props} />}
      {is_banned && (
        <Action label={t().unban} icon="undo" act={() => actOn(player, "unban").then(reload)} />
      )}
      {!is_banned && !role && <BanButton id={id} name={name} onDone={reload} />}
      {isManaged && isOther && !mayLetIn && <p class="hint">{access().ownersAccount}</p>}
      {role && isOther && <p class="hint">{t().noBanWithRole}</p>}
    </StackedDialog>
  );
}
