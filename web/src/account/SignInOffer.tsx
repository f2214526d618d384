import { links } from "../lib/router";
import { loadChunk } from "../net/upgrade";
import { common, Loaded, Opener } from "../ui";
import { t } from "./gateTexts";

/** Signs in on the spot, so that the page that was asked for opens next. */
export function SignInOffer({ question = t().haveAccountHere }: { question?: string }) {
  return (
    <div class="gate-sign-in field-row">
      <p>{question}</p>
      <Opener label={common().signIn}>
        {() => (
          <Loaded load={() => loadChunk(import("./forms"))}>
            {({ SignInForm }) => <SignInForm />}
          </Loaded>
        )}
      </Opener>
    </div>
  );
}

export function WaysBackIn({ label = t().playedBefore }: { label?: string }) {
  return (
    <>
      <SignInOffer />
      <a class="btn btn-quiet gate-return" href={links.move()}>
        {label}
      </a>
    </>
  );
}
