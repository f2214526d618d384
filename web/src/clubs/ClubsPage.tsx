import { useState } from "preact/hooks";
import { go, links } from "../lib/router";
import { me, useGuestName } from "../session";
import { Button, Dialog, Icon, Loaded, Page } from "../ui";
import type { NewClub, OwnClubs } from "../wire";
import { fetchOwnClubs, foundClub } from "./api";
import { ClubForm } from "./ClubForm";
import { t } from "./texts";
import "./clubs.css";

const ICONS = ["play", "cup", "log"] as const;

function FoundDialog({ onClose }: { onClose: () => void }) {
  const guest = useGuestName();

  async function found(club: NewClub) {
    await guest.ensure();
    go(links.club((await foundClub(club)).id));
  }

  return (
    <Dialog title={t().found} onClose={onClose}>
      <ClubForm label={t().foundIt} onSubmit={found}>
        {guest.field}
      </ClubForm>
    </Dialog>
  );
}

function Introduction({ onFound }: { onFound: () => void }) {
  return (
    <section class="club-introduction paper">
      <h2>{t().whatIsAClub}</h2>
      <ul class="form">
        {ICONS.map((icon, index) => (
          <li key={icon}>
            <span class="door-icon">
              <Icon name={icon} />
            </span>
            {t().clubsHave[index]}
          </li>
        ))}
      </ul>
      <Button tone="primary" class="btn-large" onClick={onFound}>
        {t().found}
      </Button>
      <p class="hint">{t().howToJoin}</p>
    </section>
  );
}

function ClubList({ clubs, onFound }: OwnClubs & { onFound: () => void }) {
  if (clubs.length === 0) return <Introduction onFound={onFound} />;
  return (
    <>
      <ul class="tiles">
        {clubs.map(({ id, name, members, is_owner }) => (
          <li key={id}>
            <a class="door panel club-door" href={links.club(id)}>
              <span class="door-icon">
                <Icon name="people" />
              </span>
              <span class="door-words">
                <strong>{name}</strong>
                <small>
                  {t().members(members)}
                  {is_owner && ` · ${t().youOwn}`}
                </small>
              </span>
              <Icon name="next" />
            </a>
          </li>
        ))}
      </ul>
      <Button class="club-add" icon="plus" onClick={onFound}>
        {t().found}
      </Button>
      <p class="club-footnote">{t().howToJoin}</p>
    </>
  );
}

export default function ClubsPage() {
  const [isFounding, setFounding] = useState(false);
  const load = async () => (me.peek() ? fetchOwnClubs() : { clubs: [] });
  return (
    <Page title={t().myClubs}>
      <Loaded load={load}>
        {(own) => <ClubList {...own} onFound={() => setFounding(true)} />}
      </Loaded>
      {isFounding && <FoundDialog onClose={() => setFounding(false)} />}
    </Page>
  );
}
