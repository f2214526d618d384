import { findGame } from "../games";
import HowToPlay from "../house-rules/HowToPlay";
import { links, type PageProps } from "../lib/router";
import { useRoom } from "../session/room";
import { Icon } from "../ui/Icon";
import { DeadEnd } from "../ui/Notice";
import { Page } from "../ui/Page";
import type { GameInfo } from "../wire";
import { t } from "./texts";
import "./rules-page.css";

function LessonLink({ game }: { game: string }) {
  if (!findGame(game)?.loadLesson) return null;
  return (
    <div class="rules-invitation">
      <a class="btn btn-gold btn-large" href={links.lesson(game)}>
        <Icon name="play" />
        {t().tryIt}
      </a>
      <small>{t().tryItAbout}</small>
    </div>
  );
}

function Rules({ game }: { game: GameInfo }) {
  const { games } = useRoom();
  return (
    <Page title={t().rules}>
      <nav class="rules-switch" aria-label={t().games}>
        {games.map(({ name, title }) => (
          <a
            key={name}
            class={name === game.name ? "btn" : "btn btn-quiet"}
            href={links.rules(name)}
            aria-current={name === game.name ? "page" : undefined}
          >
            {title}
          </a>
        ))}
      </nav>
      <LessonLink game={game.name} />
      <article class="rules-sheet paper">
        <h2>{game.title}</h2>
        <HowToPlay key={game.name} game={game.name} />
      </article>
      <LessonLink game={game.name} />
    </Page>
  );
}

export default function RulesPage({ subject }: PageProps) {
  const { games } = useRoom();
  const game = subject ? games.find(({ name }) => name === subject) : games[0];
  return game && findGame(game.name) ? <Rules game={game} /> : <DeadEnd />;
}
