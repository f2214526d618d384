import { useState } from "preact/hooks";
import { go, links } from "../lib/router";
import { me } from "../session";
import { Button, Confirm, common, Dialog, StackedDialog, toast } from "../ui";
import type { NewClub } from "../wire";
import { type ClubDialogProps, changeClub, deleteClub, removeMember, renewInvitation } from "./api";
import { ClubForm } from "./ClubForm";
import { t } from "./texts";

function EditDialog({ club, onChange, onClose }: ClubDialogProps) {
  async function save(wanted: NewClub) {
    onChange(await changeClub(club.id, wanted));
    onClose();
  }

  return (
    <Dialog title={t().edit} onClose={onClose}>
      <ClubForm label={common().save} club={club} onSubmit={save} />
    </Dialog>
  );
}

export function SettingsDialog(props: ClubDialogProps) {
  const { club, onChange, onClose } = props;
  const [isEditing, setEditing] = useState(false);
  const [asked, ask] = useState<"renew" | "leave" | "delete" | null>(null);
  const others = club.members.filter(({ player }) => player !== me.value?.id);
  const mustHandOver = club.is_owner && !others.some((member) => member.is_owner);
  const exit = () => go(links.clubs);
  const steps = {
    renew: () => renewInvitation(club.id).then(onChange),
    leave: () => removeMember(club.id, me.value?.id ?? 0).then(exit),
    delete: () => deleteClub(club.id).then(exit),
  };

  async function proceed(step: keyof typeof steps) {
    await steps[step]();
    toast(t().done[step]);
    onClose();
  }

  return (
    <StackedDialog title={t().settings} onClose={onClose}>
      {club.is_owner ? (
        <>
          <Button icon="edit" aria-haspopup="dialog" onClick={() => setEditing(true)}>
            {t().edit}
          </Button>
          <Button icon="invite" onClick={() => ask("renew")}>
            {t().steps.renew}
          </Button>
        </>
      ) : (
        <p class="hint">{t().ownersCan}</p>
      )}
      {/* For the only member, leaving is deleting. */}
      {others.length > 0 && (
        <>
          <Button icon="back" disabled={mustHandOver} onClick={() => ask("leave")}>
            {t().steps.leave}
          </Button>
          {mustHandOver && <p class="hint">{t().handOverFirst}</p>}
        </>
      )}
      {club.is_owner && (
        <Button tone="quiet" icon="bin" onClick={() => ask("delete")}>
          {t().steps.delete}
        </Button>
      )}
      {isEditing && <EditDialog {...props} />}
      {asked && (
        <Confirm
          title={`${t().steps[asked]}?`}
          warning={t().warnings[asked]}
          yes={t().yes[asked]}
          no={common().cancel}
          onYes={() => proceed(asked)}
          onClose={() => ask(null)}
        />
      )}
    </StackedDialog>
  );
}
