import { useState } from "preact/hooks";
import { describeTable, HowToPlayDialog, type NamedSetup, RuleDifferences } from "../house-rules";
import { NewTableDialog } from "../lobby";
import { useGameTitle } from "../session";
import { Button, Confirm, common, IconButton, Notice } from "../ui";
import { type ClubDialogProps, type ClubProps, deleteClubSet } from "./api";
import { SetFormDialog } from "./SetFormDialog";
import { t } from "./texts";

type SetDialogProps = ClubDialogProps & { set: NamedSetup };

function ReadDialog({ set, onClose }: SetDialogProps) {
  const table = { ...set, seats: set.seats ?? undefined };
  return <HowToPlayDialog title={set.name} game={set.game} table={table} onClose={onClose} />;
}

function DeleteDialog({ club, set, onChange, onClose }: SetDialogProps) {
  async function remove() {
    onChange(await deleteClubSet(club.id, set));
    onClose();
  }

  return (
    <Confirm
      title={`${t().deleteSet(set.name)}?`}
      warning={t().deleteSetWarning}
      yes={t().yes.delete}
      no={common().cancel}
      onYes={remove}
      onClose={onClose}
    />
  );
}

const PlayDialog = ({ club, set, onClose }: SetDialogProps) => (
  <NewTableDialog club={club} linked={set} onClose={onClose} />
);

const DIALOGS = { play: PlayDialog, read: ReadDialog, edit: SetFormDialog, delete: DeleteDialog };

function SetCard(props: ClubProps & { set: NamedSetup }) {
  const { club, set } = props;
  const [opened, open] = useState<keyof typeof DIALOGS | null>(null);
  const Opened = opened && DIALOGS[opened];
  return (
    <li class="club-set panel">
      <div class="field-row">
        <div class="door-words">
          <h3>{set.name}</h3>
          <small>{[useGameTitle(set.game), ...describeTable(set)].join(" · ")}</small>
        </div>
        {club.is_owner && (
          <>
            <IconButton icon="edit" label={t().editSet(set.name)} onClick={() => open("edit")} />
            <IconButton icon="bin" label={t().deleteSet(set.name)} onClick={() => open("delete")} />
          </>
        )}
      </div>
      <RuleDifferences settings={set} isBrief />
      <div class="button-row">
        <Button tone="quiet" onClick={() => open("read")}>
          {t().readRules}
        </Button>
        <Button onClick={() => open("play")}>{t().openTable}</Button>
      </div>
      {Opened && <Opened {...props} onClose={() => open(null)} />}
    </li>
  );
}

export function RuleSets(props: ClubProps) {
  const { rule_sets, is_owner } = props.club;
  const [isAdding, setAdding] = useState(false);
  return (
    <>
      {rule_sets.length === 0 ? (
        <Notice text={is_owner ? t().noSetsYet : t().noSets} />
      ) : (
        <ul class="tiles">
          {(rule_sets as NamedSetup[]).map((set) => (
            <SetCard key={`${set.game} ${set.name}`} {...props} set={set} />
          ))}
        </ul>
      )}
      {is_owner && (
        <Button class="club-add" icon="plus" onClick={() => setAdding(true)}>
          {t().addSet}
        </Button>
      )}
      {isAdding && <SetFormDialog {...props} onClose={() => setAdding(false)} />}
    </>
  );
}
