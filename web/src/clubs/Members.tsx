import { useState } from "preact/hooks";
import { me } from "../session";
import { Button, Confirm, common, IconButton, StackedDialog, toast } from "../ui";
import type { Club, ClubMember } from "../wire";
import { type ClubDialogProps, type ClubProps, fetchClub, removeMember, setRole } from "./api";
import { PeopleList, Who } from "./components";
import { t } from "./texts";

function MemberDialog({ member, ...props }: ClubDialogProps & { member: ClubMember }) {
  const { club, onChange, onClose } = props;
  const { player, name, is_owner } = member;
  const [isAsking, setAsking] = useState(false);
  const isLastOwner = is_owner && club.members.filter((each) => each.is_owner).length === 1;

  function finish(changed: Club, news: string) {
    onChange(changed);
    toast(news);
    onClose();
  }

  async function changeRole() {
    const news = is_owner ? t().ownsNoMore(name) : t().ownsNow(name);
    finish(await setRole(club.id, player, !is_owner), news);
  }

  async function remove() {
    await removeMember(club.id, player);
    // They are out, even if the club cannot be read again just now.
    const members = club.members.filter((each) => each.player !== player);
    finish(await fetchClub(club.id).catch(() => ({ ...club, members })), t().removed(name));
  }

  return (
    <StackedDialog title={name} onClose={onClose}>
      <p class="hint">{isLastOwner ? t().lastOwner : t().ownersCan}</p>
      <Button icon="key" disabled={isLastOwner} onClick={changeRole}>
        {is_owner ? t().unmakeOwner : t().makeOwner}
      </Button>
      {player !== me.value?.id && (
        <Button tone="quiet" icon="close" onClick={() => setAsking(true)}>
          {t().remove}
        </Button>
      )}
      {isAsking && (
        <Confirm
          title={t().removeTitle(name)}
          warning={t().removeWarning}
          yes={t().removeYes}
          no={common().cancel}
          onYes={remove}
          onClose={() => setAsking(false)}
        />
      )}
    </StackedDialog>
  );
}

export function Members(props: ClubProps) {
  const { members, is_owner } = props.club;
  const [chosen, choose] = useState<number | null>(null);
  const member = is_owner && members.find(({ player }) => player === chosen);
  const ownersFirst = [...members].sort((a, b) => Number(b.is_owner) - Number(a.is_owner));
  return (
    <>
      <PeopleList label={t().sections.members} people={ownersFirst}>
        {(person) => (
          <>
            <Who person={person} note={person.is_owner ? t().owner : undefined} />
            {is_owner && (
              <IconButton
                icon="more"
                label={t().manage(person.name)}
                aria-haspopup="dialog"
                onClick={() => choose(person.player)}
              />
            )}
          </>
        )}
      </PeopleList>
      {member && <MemberDialog {...props} member={member} onClose={() => choose(null)} />}
    </>
  );
}
