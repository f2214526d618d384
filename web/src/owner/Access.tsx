import { useState } from "preact/hooks";
import { Confirm, common, Section, Switch } from "../ui";
import type { Overview } from "../wire";
import { t as access } from "./accessTexts";
import { ask, type OwnerProps } from "./api";
import { t } from "./texts";
import { t as tunnelTexts } from "./tunnelTexts";

const DOWNLOADS = "https://github.com/cloudflare/cloudflared/releases/latest";

/** What the tunnel is doing, and what the owner can do about it. */
function TunnelNews({ overview }: { overview: Overview }) {
  const { tunnel } = overview;
  if (!tunnel) return null;
  if (tunnel.state === "on") return <p class="hint">{tunnelTexts().on}</p>;
  if (tunnel.state === "reconnecting")
    return <p class="warning-note">{tunnelTexts().reconnecting}</p>;
  if (tunnel.state === "missing") {
    const file = tunnel.installer?.split("/").pop();
    return (
      <div class="form">
        <p class="warning-note">
          {file ? tunnelTexts().missing(file) : tunnelTexts().missingInstaller}
        </p>
        <a class="btn" href={tunnel.installer ?? DOWNLOADS} target="_blank" rel="noreferrer">
          {tunnelTexts().getCloudflared}
        </a>
      </div>
    );
  }
  if (!tunnel.problem) return <p class="hint">{tunnelTexts().starting}</p>;
  return (
    <p class="warning-note">
      {tunnelTexts().failed} <code class="hint">{tunnel.problem}</code>
    </p>
  );
}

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
          no={common().cancel}
          onYes={() => turn(asking, false).then(() => setAsking(null))}
          onClose={() => setAsking(null)}
        />
      )}
    </Section>
  );
}
