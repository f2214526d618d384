import { useState } from "preact/hooks";
import {
  GameChoices,
  isSameName,
  type NamedSetup,
  type Offer,
  SetupFields,
  TitleField,
} from "../house-rules";
import { useTableSetup } from "../lobby";
import { common, Dialog, Form } from "../ui";
import { type ClubDialogProps, deleteClubSet, saveClubSet } from "./api";
import { t } from "./texts";

/** Adds a set to the club, or changes `set`. A club owner can start from their own sets. */
export function SetFormDialog({ set, ...props }: ClubDialogProps & { set?: NamedSetup }) {
  const { club, onChange, onClose } = props;
  const form = useTableSetup(set);
  const { setup, game } = form;
  const [typedName, setTypedName] = useState(set?.name);
  const [pickedName, setPickedName] = useState<string>();
  const name = typedName ?? pickedName ?? t().usualSetName;
  const replaced = club.rule_sets.find(
    (each) => each.game === setup.game && each.name !== set?.name && isSameName(each.name, name),
  );

  function pick(offer: Offer) {
    form.pick(offer);
    setPickedName(offer.preset ? undefined : offer.name);
  }

  async function save() {
    const saved = await saveClubSet(club.id, { ...setup, name });
    // The new one comes first. Under a new name, it has not replaced the old.
    const [, ...others] = saved.rule_sets;
    const isRenamed =
      set && others.some((each) => each.game === set.game && each.name === set.name);
    onChange(isRenamed ? await deleteClubSet(club.id, set) : saved);
    onClose();
  }

  return (
    <Dialog title={set ? t().editSet(set.name) : t().addSet} onClose={onClose}>
      <Form
        label={replaced ? t().replaceSet : common().save}
        disabled={!name.trim()}
        wording={{ bad_settings: t().badSet, too_many_rule_sets: t().tooManySets }}
        onSubmit={save}
      >
        <TitleField label={t().setName} example="" value={name} onChange={setTypedName} />
        {replaced && <p class="hint club-replacing">{t().willReplace(replaced.name)}</p>}
        {!set && <GameChoices game={game} onChange={form.changeGame} />}
        <SetupFields form={form} linked={set} clubSets={set && [set]} isSetForm onPick={pick} />
      </Form>
    </Dialog>
  );
}
