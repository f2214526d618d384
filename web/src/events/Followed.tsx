import type { ComponentChildren } from "preact";
import { links } from "../lib/router";
import { refusalText } from "../net/refusals";
import { me } from "../session";
import { DeadEnd, Notice, Page, PendingPage } from "../ui";
import { t } from "./texts";
import { isFinal, type LiveEvent, useEvent } from "./useEvent";
import "./events.css";

export interface EventProps {
  event: LiveEvent;
  refresh: () => Promise<void>;
}

interface Props {
  id: string;
  top?: number;
  children: (props: EventProps) => ComponentChildren;
}

function MembersOnly() {
  return (
    <Page title={t().event}>
      <Notice text={t().membersOnly}>
        {!me.value?.username && (
          <a class="btn btn-gold" href={links.account}>
            {t().signIn}
          </a>
        )}
      </Notice>
    </Page>
  );
}

/** Shows its children with the latest news of an event, or else why there is none. */
export function Followed({ id, top, children }: Props) {
  const { event, failure, refresh } = useEvent(id, top);
  if (failure === "not_member") return <MembersOnly />;
  if (failure && isFinal(failure)) return <DeadEnd text={t().notFound} />;
  if (!event) {
    return <PendingPage failure={failure} onRetry={refresh} />;
  }
  return (
    <>
      {children({ event, refresh })}
      {failure && failure !== "unreachable" && (
        <p class="event-trouble form-error" role="alert">
          {refusalText(failure)}
        </p>
      )}
    </>
  );
}
