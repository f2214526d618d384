import { useState } from "preact/hooks";
import { links, type PageProps } from "../lib/router";
import { useKept } from "../lib/visits";
import { useLiveValue } from "../net/useLive";
import { me } from "../session";
import { Qr, ShareLink, useSharedUrl } from "../sharing";
import { BackArrow, Button, IconButton, Page, PendingPage, StackedDialog, Tabs } from "../ui";
import { type ClubDialogProps, type ClubProps, fetchClub, topicOf } from "./api";
import { ClosedDoor, SignInHint } from "./components";
import { Members } from "./Members";
import { Play } from "./Play";
import { RuleSets } from "./RuleSets";
import { SettingsDialog } from "./SettingsDialog";
import { Standings } from "./Standings";
import { t } from "./texts";

const SECTIONS = { play: Play, standings: Standings, members: Members, rules: RuleSets };
const DIALOGS = { invite: InviteDialog, settings: SettingsDialog };

type Section = keyof typeof SECTIONS;

function InviteDialog({ club, onClose }: ClubDialogProps) {
  const link = links.clubInvitation(club.invitation);
  const { url } = useSharedUrl(link);
  return (
    <StackedDialog title={t().inviteTitle} onClose={onClose}>
      <p>{t().inviteHint}</p>
      <div class="invite-ways woven large-qr">
        <Qr text={url} label={t().qr} />
      </div>
      <ShareLink link={link} label={t().link} />
    </StackedDialog>
  );
}

function ClubView(props: ClubProps) {
  const { name, members } = props.club;
  const [section = "play", choose] = useKept<Section>("section");
  const [opened, open] = useState<keyof typeof DIALOGS | null>(null);
  const [Shown, Opened] = [SECTIONS[section], opened && DIALOGS[opened]];
  return (
    <Page title={t().club} corner={<BackArrow orElse={links.clubs} />}>
      <div class="club-head">
        <div class="door-words">
          <h2>{name}</h2>
          <small>{t().members(members.length)}</small>
        </div>
        <Button tone="gold" icon="invite" aria-haspopup="dialog" onClick={() => open("invite")}>
          {t().invite}
        </Button>
        <IconButton
          icon="more"
          label={t().settings}
          aria-haspopup="dialog"
          onClick={() => open("settings")}
        />
      </div>
      <Tabs
        label={t().club}
        options={Object.keys(SECTIONS) as Section[]}
        value={section}
        wordFor={(each) => t().sections[each]}
        onChange={(each) => choose(() => each)}
      />
      <Shown {...props} />
      {Opened && <Opened {...props} onClose={() => open(null)} />}
    </Page>
  );
}

const MembersOnly = () => (
  <ClosedDoor title={t().membersOnly} hint={t().membersOnlyHint}>
    <SignInHint />
  </ClosedDoor>
);

function LiveClub({ id }: { id: string }) {
  const { value, adopt, failure, retry } = useLiveValue("club", [topicOf(id)], () => fetchClub(id));
  if (failure === "not_found") return <ClosedDoor title={t().noClub} hint={t().noClubHint} />;
  if (failure === "not_member") return <MembersOnly />;
  if (value) return <ClubView club={value} onChange={adopt} />;
  return <PendingPage failure={failure} onRetry={retry} />;
}

export default function ClubPage({ subject }: PageProps) {
  return me.value ? <LiveClub id={subject} /> : <MembersOnly />;
}
