import { useEffect, useState } from "preact/hooks";
import { links, type PageProps, replacePage } from "../lib/router";
import { refusalOf } from "../net/api";
import { useRequest } from "../net/useRequest";
import { NameField, suggestName } from "../session/NameField";
import { changeSession, me } from "../session/session";
import { Form } from "../ui/Form";
import { Gate } from "../ui/Gate";
import { PendingPage } from "../ui/Notice";
import { HomeButton } from "../ui/Page";
import type { Me } from "../wire";
import { ask } from "./api";
import { t } from "./texts";

const enter = () => replacePage(links.owner);

export default function ClaimPage({ subject: code }: PageProps) {
  const [choice, setChoice] = useState(suggestName);
  const [wasOwner] = useState(me.peek()?.role === "owner");
  const { value, failure, retry } = useRequest(() => ask("check-claim", { code }));
  const claim = () => changeSession(() => ask<Me>("claim", { code, ...choice }));

  // Each double click opens a new link, which should not be left working in the history.
  useEffect(() => {
    if (wasOwner) claim().catch(refusalOf).then(enter);
  }, []);

  if (failure === "not_found" && !wasOwner) {
    return <Gate title={t().spentClaim} hint={t().spentClaimHint} corner={<HomeButton />} />;
  }
  if (wasOwner || !value)
    return <PendingPage failure={wasOwner ? null : failure} onRetry={retry} />;
  return (
    <Gate title={t().claim} hint={me.value ? t().claimAs(me.value.name) : t().claimHint}>
      <Form
        label={t().becomeOwner}
        wording={{ not_found: t().spentClaimHint }}
        onSubmit={() => claim().then(enter)}
      >
        {!me.value && <NameField choice={choice} onChange={setChoice} showsAvatars />}
      </Form>
    </Gate>
  );
}
