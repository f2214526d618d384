import { useState } from "preact/hooks";
import { Confirm } from "../ui/Confirm";
import { Switch } from "../ui/fields";
import { Section } from "../ui/Section";
import type { Overview } from "../wire";
import { t as access } from "./accessTexts";
import { ask, type OwnerProps } from "./api";
import { TunnelNews } from "./TunnelNews";
import { t } from "./texts";

export function Access({ overview, onChange }: OwnerProps) {
  const { tunnel, wants_tunnel, invite_only, is_invite_only_fixed } = overview;
  const [asking, setAsking] = useState<"tunnel" | "invite-only" | null>(null);
  const turn = (verb: string, is_on: boolean) => ask<Overview>(verb, { is_on }).then(onChange);

  const isPublic = wants_tunnel || overview.public_url;
  const warnings = {
    tunnel: t().tunnelOffWarning,
    "invite-only": isPublic ? t().openWarning : access().openWifiWarning,
  };
  return (
    <Section title={t().access}>
      {tunnel && (
        <Switch
          label={t().tunnel}
          hint={t().tunnelHint}
          isOn={wants_tunnel}
          onChange={(isOn) => (isOn || !tunnel.url ? turn("tunnel", isOn) : setAsking("tunnel"))}
        />
      )}
      {tunnel && wants_tunnel && (
        <div role="status">
          <TunnelNews overview={overview} />
        </div>
      )}
      {is_invite_only_fixed ? (
        <p>{invite_only ? t().fixedClosed : t().fixedOpen}</p>
      ) : (
        <Switch
          label={t().inviteOnly}
          hint={t().inviteOnlyHint}
          isOn={invite_only}
          onChange={(isOn) => (isOn ? turn("invite-only", isOn) : setAsking("invite-only"))}
        />
      )}
      {invite_only && (
        <Switch
          label={access().membersInvite}
          hint={access().membersInviteHint}
          isOn={overview.members_invite}
          onChange={(isOn) => turn("members-invite", isOn)}
        />
      )}
      {asking && (
        <Confirm
          title={asking === "tunnel" ? t().tunnel : t().inviteOnly}
          warning={warnings[asking]}
          yes={t().turnOff}
          no={t().cancel}
          onYes={() => turn(asking, false).then(() => setAsking(null))}
          onClose={() => setAsking(null)}
        />
      )}
    </Section>
  );
}
