import type { ComponentChildren } from "preact";
import { Logo, Page } from "./Page";
import "./gate.css";

interface Props {
  title: string;
  hint: string;
  corner?: ComponentChildren;
  children?: ComponentChildren;
}

/** A page for somebody at a door, with a card that invites them in or says why not. */
export function Gate({ title, hint, corner = <Logo />, children }: Props) {
  return (
    <Page title="Chiếu Bài" corner={corner}>
      <div class="gate woven printed">
        <section class="paper">
          <h2>{title}</h2>
          <p>{hint}</p>
          {children}
        </section>
      </div>
    </Page>
  );
}
