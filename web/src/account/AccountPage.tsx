import { links } from "../lib/router";
import { me, RenameForm, sessionTexts, useLiveMe, useRoom } from "../session";
import { MoveCodeContent } from "../sharing";
import { Avatar, Button, common, Opener, Page, PreferenceSwitches, Section, toast } from "../ui";
import type { Me } from "../wire";
import { signOut } from "./api";
import { DeleteForm, PasswordForm, RegisterForm, SignInForm } from "./forms";
import { OwnBots } from "./OwnBots";
import { t } from "./texts";
import "./account.css";

const leave = () => signOut().then(() => toast(t().signedOut));

function Identity({ player }: { player: Me }) {
  return (
    <section class="section-card paper">
      <div class="account-who">
        <Avatar name={player.name} avatar={player.avatar} />
        <h2>{player.name}</h2>
        <p class="hint">
          {player.username ? t().signedInAs(player.username) : t().guest} ·{" "}
          {common().chips(player.chips + player.chips_at_tables)}
        </p>
      </div>
      <div class="section-actions">
        <Opener label={sessionTexts().rename}>
          {(close) => <RenameForm player={player} onDone={close} />}
        </Opener>
        <a class="btn" href={links.profile(player.id)}>
          {t().results}
        </a>
        <Opener label={t().moveOut}>{() => <MoveCodeContent hint={t().moveHint} />}</Opener>
        <a class="btn" href={links.move()}>
          {t().enterCode}
        </a>
        {/* A guest has no way back in, so is never offered a way out. */}
        {player.username && (
          <>
            <Opener label={t().changePassword}>
              {(close) => <PasswordForm player={player} onDone={close} />}
            </Opener>
            <Button onClick={leave}>{t().signOut}</Button>
          </>
        )}
      </div>
    </section>
  );
}

function Access({ player }: { player: Me }) {
  return (
    <div class="stack">
      <Identity player={player} />
      {!player.username && (
        <Section title={t().keepChips}>
          <RegisterForm />
          <div class="field-row">
            <p>{t().haveAccount}</p>
            <Opener label={t().signIn}>{() => <SignInForm player={player} />}</Opener>
          </div>
        </Section>
      )}
    </div>
  );
}

function Entry() {
  const { invite_only } = useRoom();
  return (
    <Section title={t().signIn}>
      <SignInForm />
      <a class="btn" href={links.move()}>
        {t().enterCode}
      </a>
      <p>{invite_only ? t().newNeedsInvitation : t().newNeedsNothing}</p>
      {!invite_only && (
        <a class="btn" href={links.home}>
          {t().playAsGuest}
        </a>
      )}
    </Section>
  );
}

function Data({ player }: { player: Me }) {
  return (
    <Section title={t().yourData}>
      <p>{t().exportHint}</p>
      <div class="section-actions">
        <a class="btn" href="api/me/export" download>
          {t().exportData}
        </a>
        <Opener label={t().deleteAccount}>
          {(close) => <DeleteForm player={player} onDone={close} />}
        </Opener>
      </div>
    </Section>
  );
}

export default function AccountPage() {
  const player = me.value;
  useLiveMe();
  return (
    <Page title={t().title}>
      {/* What was opened or typed for one player is not kept for the next. */}
      <div class="section-columns" key={player?.id}>
        {player ? <Access player={player} /> : <Entry />}
        <div class="stack">
          <Section title={t().preferences}>
            <PreferenceSwitches />
          </Section>
          {player && (
            <Section title={t().yourBots}>
              <OwnBots />
            </Section>
          )}
          {player && <Data player={player} />}
        </div>
      </div>
    </Page>
  );
}
