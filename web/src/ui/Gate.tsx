import type { ComponentChildren } from "preact";
import { roomName } from "../lib/roomName";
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
    <Page title={roomName()} corner={corner}>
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
