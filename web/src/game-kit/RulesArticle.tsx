import type { ComponentChildren } from "preact";
import { CardRow } from "../cards";
import { defineTexts } from "../lib/i18n";
import { Emphasised } from "../ui";
import type { Block, Figure, Price, RulesText } from "./rulesPage";
import "./rules-article.css";

const t = defineTexts({
  vi: { beats: "thắng", example: "Ví dụ" },
  en: { beats: "beats", example: "Example" },
});

function Picture({ name, cards, note }: Figure) {
  const [higher = [], lower] = cards.split(" > ").map((group) => group.split(" "));
  return (
    <li>
      <p>
        <b>{name}</b>
        {note && <small>{note}</small>}
      </p>
      <div class="rules-cards">
        <CardRow cards={higher} />
        {lower && <small>{t().beats}</small>}
        {lower && <CardRow cards={lower} />}
      </div>
    </li>
  );
}

const items = (texts: string[]) =>
  texts.map((text) => (
    <li key={text}>
      <Emphasised text={text} />
    </li>
  ));

function PriceTag({ name, rule, example }: Price) {
  return (
    <div class="rules-price">
      <dt>{name}</dt>
      <dd>{rule}</dd>
      <dd class="rules-example">
        <b>{t().example}</b> {Array.isArray(example) ? <ul>{items(example)}</ul> : example}
      </dd>
    </div>
  );
}

function Part({ block }: { block: Block }) {
  if (typeof block === "string") {
    return (
      <p>
        <Emphasised text={block} />
      </p>
    );
  }
  if ("ladder" in block) {
    return (
      <div class="rules-ladder woven">
        <CardRow cards={block.ladder.split(" ")} />
      </div>
    );
  }
  if ("steps" in block) return <ol class="rules-steps">{items(block.steps)}</ol>;
  if ("points" in block) return <ul class="rules-points">{items(block.points)}</ul>;
  if ("prices" in block) {
    return (
      <dl class="rules-grid">
        {block.prices.map((price) => (
          <PriceTag key={price.name} {...price} />
        ))}
      </dl>
    );
  }
  return (
    <ul class="rules-grid rules-figures">
      {block.figures.map((figure) => (
        <Picture key={figure.cards} {...figure} />
      ))}
    </ul>
  );
}

interface Props {
  rules: RulesText;
  /** Controls that change the text. They go above it, so that it never moves them. */
  children?: ComponentChildren;
}

/** A game's rules, illustrated. It belongs on `.paper`, under a second-level heading. */
export function RulesArticle({ rules, children }: Props) {
  return (
    <div class="rules" translate>
      {children}
      <Part block={rules.aim} />
      {rules.sections.map(({ title, blocks }) => (
        <section key={title}>
          <h3>{title}</h3>
          {blocks.map((block, index) => (
            <Part key={index} block={block} />
          ))}
        </section>
      ))}
    </div>
  );
}
