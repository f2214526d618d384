import type { ComponentChildren, ComponentProps } from "preact";
import { useState } from "preact/hooks";
import { links } from "../lib/router";
import { useKept } from "../lib/visits";
import { LazyTableDialog, useLastTable, usualAudience } from "../lobby";
import { refusalOf } from "../net/api";
import { useRoom } from "../session";
import { Avatar, Button, Icon, Name, toastFailure, useAction } from "../ui";
import type { People, PersonHere } from "../wire";
import { callOver, clubsFor, ownTable, ring } from "./calling";
import { PeopleTableCard, useStakeLine } from "./PeopleTableCard";
import { t } from "./texts";
import "./gathering.css";

/** A family fits. In a larger room, the rest would push everything else off the page. */
const TABLES_AT_FIRST = 3;
const FACES_AT_FIRST = 15;

/** An item that moves is drawn anew, so it ignores a tap that was meant for what was there. */
const keyAt = (place: number, id: string | number) => `${place} ${id}`;

interface ListProps {
  class: string;
  label: string;
  atFirst: number;
  children: ComponentChildren[];
}

function ShortList({ class: name, label, atFirst, children }: ListProps) {
  const [isWhole, update] = useKept<boolean>(name);
  const more = isWhole ? 0 : children.length - atFirst;
  if (children.length === 0) return null;
  return (
    <>
      <ul class={name} aria-label={label}>
        {more > 0 ? children.slice(0, atFirst) : children}
      </ul>
      {more > 0 && (
        <Button tone="quiet" onClick={() => update(() => true)}>
          {t().showMore(more)}
        </Button>
      )}
    </>
  );
}

/** The player's people: their tables, and who is here. `people` is missing until it is read. */
export function Gathering({ people }: { people: People | undefined }) {
  const room = useRoom();
  const [form, setForm] = useState<Omit<ComponentProps<typeof LazyTableDialog>, "onClose">>();
  // One for all the faces, or two quick taps would open two tables.
  const { isBusy, run } = useAction();
  const here = people?.here ?? [];
  // The player's own comes first, so that it stays under their finger while the others change.
  const tables = [...(people?.tables ?? [])].sort((a, b) => Number(b.is_mine) - Number(a.is_mine));
  const free = here.filter((person) => !person.is_playing).length;
  const last = useLastTable();
  const own = people && ownTable(people);
  const terms = useStakeLine(own?.settings ?? last);

  async function call(person?: PersonHere) {
    if (!people) return;
    const openForm = () =>
      setForm({
        audience: usualAudience(room, clubsFor(people, person)),
        onOpened: (code) => ring(code, person).catch(toastFailure),
      });
    // The caller's table belongs to a club that would keep this person out.
    if (person && own?.club && !person.clubs.includes(own.club)) return openForm();
    try {
      await callOver(room, people, last, person);
    } catch (error) {
      if (!["not_enough_chips", "bad_settings"].includes(refusalOf(error))) throw error;
      // The last table's terms no longer do, and the form says why.
      openForm();
    }
  }

  // A second table should not be the brightest offer while the first has room.
  const hasSeat = tables.some((table) => table.is_attended && table.free_seats > 0);

  return (
    <section class="gathering woven printed" aria-labelledby="gathering-title">
      <header>
        <h2 id="gathering-title">{room.invite_only ? t().family : t().clubMates}</h2>
        <a class="btn tonight" href={links.reckoning()}>
          <Icon name="cup" />
          {t().tonight}
        </a>
      </header>
      {tables.length > 0 && (
        <div class="gathering-part">
          <ShortList class="people-tables" label={t().tables} atFirst={TABLES_AT_FIRST}>
            {tables.map((table, at) => (
              <li key={keyAt(at, table.id)}>
                <PeopleTableCard table={table} />
              </li>
            ))}
          </ShortList>
        </div>
      )}
      {/* A call may put chips on a new table, so new terms make new buttons. */}
      <div key={terms} class="gathering-part" aria-busy={isBusy}>
        <div class="button-row">
          <Button
            tone={tables.length + free === 0 ? "primary" : undefined}
            aria-haspopup="dialog"
            onClick={() => setForm({})}
          >
            {tables.length > 0 ? t().openAnother : t().openForThem}
          </Button>
          {free > 1 && (
            <Button tone={own || !hasSeat ? "gold" : undefined} onClick={() => run(() => call())}>
              {t().callAll(free)}
            </Button>
          )}
        </div>
        {here.length > 0 ? (
          <p class="hint">
            {own ? t().callToYours : t().callToNew} <b>{terms}</b>
          </p>
        ) : (
          tables.length === 0 && <p class="hint">{people ? t().nobodyElse : "\u00a0"}</p>
        )}
        <ShortList class="people-here" label={t().here} atFirst={FACES_AT_FIRST}>
          {here.map((person, at) => (
            <li key={keyAt(at, person.player)}>
              <button
                type="button"
                class="person-here"
                data-playing={person.is_playing || undefined}
                onClick={() => run(() => call(person))}
              >
                <span class="sr-only">{t().call} </span>
                <Avatar name={person.name} avatar={person.avatar} />
                <Name name={person.name} />{" "}
                <small>{person.is_playing ? t().playing : t().free}</small>
              </button>
            </li>
          ))}
        </ShortList>
        {people?.is_hidden && <p class="hint">{t().youHide}</p>}
      </div>
      {form && <LazyTableDialog {...form} onClose={() => setForm(undefined)} />}
    </section>
  );
}
