import { useState } from "preact/hooks";
import { Button, Icon, StackedDialog } from "../ui";
import type { EntryForm } from "../wire";
import { countsCards, type Draft, type DraftChop, mayStack } from "./draft";
import { type Note, notesOf } from "./EntryLines";
import { t } from "./entryTexts";

type Extra = "twos" | "quads" | "chop" | "foul";

interface RoundProps {
  chops: DraftChop[];
  nameOf: (id: string) => string;
  onAnswer: (isApart: boolean) => void;
  onClose: () => void;
}

/** Asks whether two chặt that could be one chain were, since the names alone do not say. */
function RoundDialog({ chops, nameOf, onAnswer, onClose }: RoundProps) {
  const told = chops.map(({ chopper, victim }) => t().chopped(nameOf(chopper), nameOf(victim)));
  return (
    <StackedDialog title={t().askRound} onClose={onClose}>
      <p>{t().inTurn(told)}</p>
      <Button tone="primary" onClick={() => onAnswer(false)}>
        {t().sameRound}
      </Button>
      <Button tone="quiet" onClick={() => onAnswer(true)}>
        {t().otherRound}
      </Button>
    </StackedDialog>
  );
}

/** A button, and what it does to the draft. `description` says all that it stands for. */
interface Option extends Note {
  label: string;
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

/** The things that happen now and then. Each takes two taps: what, and to whom. */
export function Extras(props: Props) {
  const { form, draft, players, nameOf, onChange } = props;
  const [open, setOpen] = useState<Extra | null>(null);
  const [doubtful, setDoubtful] = useState<DraftChop | null>(null);
  const extras: Extra[] = ["twos", "quads", "chop", "foul"];
  const notes = notesOf(draft, nameOf, form.has_chop_chains);

  function choose({ changes }: Option) {
    const chop = changes.chops?.at(-1);
    if (chop && form.has_chop_chains && mayStack(chop, draft.chops.at(-1))) setDoubtful(chop);
    else onChange(changes);
    setOpen(null);
  }

  function addDoubtful(chop: DraftChop) {
    onChange({ chops: [...draft.chops, chop] });
    setDoubtful(null);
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
          {open === "chop" && form.has_chop_chains && <p class="hint">{t().inOrder}</p>}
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
      {doubtful && (
        <RoundDialog
          chops={[...draft.chops.slice(-1), doubtful]}
          nameOf={nameOf}
          onAnswer={(isApart) => addDoubtful({ ...doubtful, isApart })}
          onClose={() => setDoubtful(null)}
        />
      )}
    </>
  );
}
