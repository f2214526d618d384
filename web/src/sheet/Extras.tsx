import { useState } from "preact/hooks";
import { Button } from "../ui/Button";
import { StackedDialog } from "../ui/Dialog";
import { Icon } from "../ui/Icon";
import type { EntryForm } from "../wire";
import { countsCards, type Draft } from "./draft";
import { t } from "./entryTexts";

type Extra = "twos" | "quads" | "chop" | "foul";

/** A button, and what it does to the draft. `description` says all that it stands for. */
interface Option {
  label: string;
  description: string;
  changes: Partial<Draft>;
}

interface Props {
  form: EntryForm;
  draft: Draft;
  players: string[];
  nameOf: (id: string) => string;
  onChange: (changes: Partial<Draft>) => void;
}

const COUNTS = { twos: [1, 2, 3, 4], quads: [1, 2] };

function optionsFor(extra: Extra, id: string, { draft, players, nameOf }: Props): Option[] {
  if (extra === "chop") {
    return players
      .filter((victim) => victim !== id)
      .map((victim) => ({
        label: nameOf(victim),
        description: t().chopped(nameOf(id), nameOf(victim)),
        changes: { chops: [...draft.chops, { chopper: id, victim }] },
      }));
  }
  if (extra === "foul") {
    return [{ label: nameOf(id), description: t().fouled(nameOf(id)), changes: { offender: id } }];
  }
  return COUNTS[extra].map((count) => ({
    label: `×${count}`,
    description: t().holds[extra](nameOf(id), count),
    changes: { [extra]: { ...draft[extra], [id]: count } },
  }));
}

/** What has been noted, each with the change that takes it back. */
export function notesOf(draft: Draft, nameOf: Props["nameOf"]): Omit<Option, "label">[] {
  const held = (["twos", "quads"] as const).flatMap((extra) =>
    Object.entries(draft[extra]).map(([id, count]) => ({
      description: t().holds[extra](nameOf(id), count),
      changes: { [extra]: { ...draft[extra], [id]: 0 } },
    })),
  );
  const chops = draft.chops.map((chop) => ({
    description: t().chopped(nameOf(chop.chopper), nameOf(chop.victim)),
    changes: { chops: draft.chops.filter((other) => other !== chop) },
  }));
  const foul = draft.offender
    ? [{ description: t().fouled(nameOf(draft.offender)), changes: { offender: null } }]
    : [];
  return [...held, ...chops, ...foul];
}

/** The things that happen now and then. Each takes two taps: what, and to whom. */
export function Extras(props: Props) {
  const { form, draft, players, nameOf, onChange } = props;
  const [open, setOpen] = useState<Extra | null>(null);
  const extras: Extra[] = ["twos", "quads", "chop", "foul"];
  const notes = notesOf(draft, nameOf);

  function choose({ changes }: Option) {
    onChange(changes);
    setOpen(null);
  }

  return (
    <>
      <div class="pad-extras">
        {extras
          .filter((extra) => extra !== "quads" || form.counts_quads)
          .map((extra) => (
            <Button
              key={extra}
              tone="quiet"
              disabled={extra === "chop" ? !countsCards(draft.kind) : draft.kind !== "out"}
              onClick={() => setOpen(extra)}
            >
              {t().extras[extra]}
            </Button>
          ))}
      </div>
      {notes.length > 0 && (
        <div class="pad-notes">
          {notes.map(({ description, changes }, index) => (
            <Button
              key={index}
              aria-label={t().takeBack(description)}
              onClick={() => onChange(changes)}
            >
              {description}
              <Icon name="close" />
            </Button>
          ))}
        </div>
      )}
      {open && (
        <StackedDialog title={t().ask[open]} onClose={() => setOpen(null)}>
          {players
            .filter((id) => open === "chop" || id !== draft.subject)
            .map((id) => (
              <div key={id} class="pad-options">
                {open !== "foul" && <b>{open === "chop" ? t().chops(nameOf(id)) : nameOf(id)}</b>}
                {optionsFor(open, id, props).map((option) => (
                  <Button
                    key={option.label}
                    aria-label={option.description}
                    onClick={() => choose(option)}
                  >
                    {option.label}
                  </Button>
                ))}
              </div>
            ))}
        </StackedDialog>
      )}
    </>
  );
}
