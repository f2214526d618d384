import { useEffect } from "preact/hooks";
import { links, type PageProps, replacePage } from "../lib/router";
import { useRequest } from "../net/useRequest";
import { me, useGuestName } from "../session";
import { Form, Gate, HomeButton, PendingPage } from "../ui";
import { acceptInvitation, checkInvitation } from "./api";
import { ClosedDoor, SignInHint } from "./components";
import { t } from "./texts";

/** In place of the invitation, which would send Back straight to the club again. */
const enter = (id: string) => replacePage(links.club(id));

export default function JoinPage({ subject: token }: PageProps) {
  const guest = useGuestName();
  const { value: club, failure, retry } = useRequest(() => checkInvitation(token));
  useEffect(() => {
    if (club?.is_member) enter(club.id);
  }, [club]);

  async function join() {
    await guest.ensure();
    enter((await acceptInvitation(token)).id);
  }

  if (failure === "not_found" || failure === "bad_request") {
    return <ClosedDoor title={t().deadLink} hint={t().deadLinkHint} />;
  }
  if (!club || club.is_member) {
    return <PendingPage failure={failure} onRetry={retry} />;
  }
  return (
    <Gate title={club.name} hint={t().invited(club.members)} corner={<HomeButton />}>
      <Form label={t().join} wording={{ not_found: t().deadLinkHint }} onSubmit={join}>
        {guest.field}
        {me.value && <p class="hint">{t().joiningAs(me.value.name)}</p>}
      </Form>
      <SignInHint />
    </Gate>
  );
}
