import { useState } from "preact/hooks";
import { usePoints } from "../game-kit";
import { links, type PageProps, replacePage } from "../lib/router";
import { request } from "../net/api";
import { firstGame, useGuestName, useRoom } from "../session";
import { BackArrow, Loaded, Page, Switch } from "../ui";
import type { Club, EventTerms } from "../wire";
import { createEvent } from "./api";
import { EventForm } from "./form/EventForm";
import { usualTerms } from "./form/settings";
import { t } from "./form/texts";
import { t as shared } from "./texts";
import "./events.css";

function NewEventCard({ club }: { club?: Club }) {
  const room = useRoom();
  const guest = useGuestName();
  const [isPlaying, setPlaying] = useState(true);
  usePoints(true);

  async function submit(terms: EventTerms) {
    await guest.ensure();
    replacePage(links.event(await createEvent({ ...terms, club: club?.id }, isPlaying)));
  }

  return (
    <div class="event-card event-form paper">
      {club && <p class="hint">{t().forClub(club.name)}</p>}
      <EventForm
        first={usualTerms(firstGame(room), room.usual_stake)}
        label={t().create}
        clubSets={club?.rule_sets}
        guest={guest}
        onSubmit={submit}
      >
        <Switch
          label={t().isPlaying}
          hint={t().isPlayingHint}
          isOn={isPlaying}
          onChange={setPlaying}
        />
      </EventForm>
    </div>
  );
}

export default function NewEventPage({ subject }: PageProps) {
  return (
    <Page
      title={shared().newEvent}
      corner={<BackArrow orElse={subject ? links.club(subject) : links.events} />}
    >
      {subject ? (
        <Loaded load={() => request<Club>("GET", `clubs/${subject}`)}>
          {(club) => <NewEventCard club={club} />}
        </Loaded>
      ) : (
        <NewEventCard />
      )}
    </Page>
  );
}
