import { Rules } from "../game-kit/RulesArticle";
import { links, type PageProps } from "../lib/router";
import { refusalText } from "../net/refusals";
import { useRoom } from "../session/room";
import { Icon } from "../ui/Icon";
import { DeadEnd } from "../ui/Notice";
import { HomeButton, Page } from "../ui/Page";
import { t } from "./texts";
import "./rules-page.css";

function LessonLink({ game }: { game: string }) {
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

export default function RulesPage({ subject }: PageProps) {
  const { games } = useRoom();
  const game = subject ? games.find(({ name }) => name === subject) : games[0];
  if (!game) return <DeadEnd text={refusalText("not_found")} />;
  return (
    <Page title={t().rules} corner={<HomeButton />}>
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
        <Rules game={game.name} />
      </article>
      <LessonLink game={game.name} />
    </Page>
  );
}
