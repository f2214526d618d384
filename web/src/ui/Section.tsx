import type { ComponentChildren } from "preact";
import "./section.css";

export function Section({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="section-card paper">
      <h2>{title}</h2>
      {children}
    </section>
  );
}
