import type { ComponentChildren, ComponentProps } from "preact";
import { links } from "../lib/router";
import { useKept } from "../lib/visits";
import { me } from "../session";
import { Avatar, Button, common, Gate, HomeButton, Icon, Name } from "../ui";
import type { ClubMember } from "../wire";
import { t } from "./texts";
import "./clubs.css";

const ROWS_AT_A_TIME = 50;

/** Why a club cannot be opened or joined. */
export function ClosedDoor({ children, ...words }: ComponentProps<typeof Gate>) {
  return (
    <Gate {...words} corner={<HomeButton />}>
      <a class="btn btn-large" href={me.value ? links.clubs : links.home}>
        {me.value ? t().myClubs : t().home}
      </a>
      {children}
    </Gate>
  );
}

/** A chat app opens a link in its own browser, where a member is a stranger. */
export function SignInHint() {
  if (me.value) return null;
  return (
    <p class="hint club-sign-in">
      {t().haveAccount} <a href={links.account}>{common().signIn}</a> {t().thenComeBack}
    </p>
  );
}

export function Fold({ label, children }: { label: string; children: ComponentChildren }) {
  return (
    <details class="club-fold">
      <summary>
        <Icon name="next" />
        {label}
      </summary>
      {children}
    </details>
  );
}

type Person = Pick<ClubMember, "player" | "name" | "avatar">;

/** Leads to their profile. */
export function Who({ person, note }: { person: Person; note?: string }) {
  const notes = [note, person.player === me.value?.id && t().you].filter(Boolean);
  return (
    <a class="club-who" href={links.profile(person.player)}>
      <Avatar name={person.name} avatar={person.avatar} />
      <span>
        <b>
          <Name name={person.name} />
        </b>
        {notes.length > 0 && <span class="hint">{notes.join(" · ")}</span>}
      </span>
    </a>
  );
}

interface ListProps<Row> {
  label: string;
  people: Row[];
  children: (person: Row) => ComponentChildren;
}

/** A page of people at a time, and always the player's own row. */
export function PeopleList<Row extends Person>({ label, people, children }: ListProps<Row>) {
  const [count = ROWS_AT_A_TIME, setCount] = useKept<number>(`rows of ${label}`);
  const isMine = ({ player }: Row) => player === me.value?.id;
  const shown = people.filter((person, index) => index < count || isMine(person));
  return (
    <>
      <ul class="club-list paper" aria-label={label}>
        {shown.map((person) => (
          <li key={person.player} data-mine={isMine(person) || undefined}>
            {children(person)}
          </li>
        ))}
      </ul>
      {shown.length < people.length && (
        <Button tone="quiet" onClick={() => setCount(() => count + ROWS_AT_A_TIME)}>
          {t().showMore(people.length - shown.length)}
        </Button>
      )}
    </>
  );
}
