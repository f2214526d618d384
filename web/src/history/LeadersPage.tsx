import { formatChips } from "../lib/i18n";
import { links, type PageProps } from "../lib/router";
import { me, useRoom } from "../session";
import { Avatar, Icon, Loaded, Name } from "../ui";
import type { Leaderboard } from "../wire";
import { fetchLeaders } from "./api";
import { HistoryLayout, NothingYet, Tabs } from "./components";
import { t } from "./texts";

function Leaders({ leaders }: Leaderboard) {
  if (!leaders.length) return <NothingYet text={t().noLeaders} />;
  return (
    <ol class="past-list paper">
      {leaders.map(({ player, name, avatar, rating, rated_games }) => {
        // Equal ratings share a rank, as they do on a profile.
        const rank = 1 + leaders.findIndex((other) => other.rating === rating);
        const isMe = player === me.value?.id;
        return (
          <li key={player} data-mine={isMe || undefined}>
            <a class="past-row" href={links.profile(player)}>
              <b class="past-rank" data-rank={rank}>
                {rank}
              </b>
              <span class="past-who">
                <Avatar name={name} avatar={avatar} />
                <span class="past-words">
                  <b>
                    <Name name={name} />
                  </b>
                  <span class="hint">
                    {t().ratedGames(rated_games)}
                    {isMe && ` · ${t().you}`}
                  </span>
                </span>
              </span>
              <b class="past-net">
                <span class="sr-only">{t().rating} </span>
                {formatChips(rating)}
              </b>
              <Icon name="next" />
            </a>
          </li>
        );
      })}
    </ol>
  );
}

export default function LeadersPage({ subject }: PageProps) {
  const { games } = useRoom();
  const game = subject || games[0]?.name || "";
  const tabs = games.map(({ name, title }) => ({
    link: links.leaders(name),
    name: title,
    isCurrent: name === game,
  }));
  return (
    <HistoryLayout section="leaders">
      <Tabs label={t().game} tabs={tabs} />
      <Loaded load={() => fetchLeaders(game)}>{(board) => <Leaders {...board} />}</Loaded>
      <div class="tiles">
        {[
          [t().aboutRating, t().howRated],
          [t().aboutListing, t().whoIsListed],
        ].map(([question, answer]) => (
          <div key={question} class="panel">
            <p class="door-words">
              <b>{question}</b> <small>{answer}</small>
            </p>
          </div>
        ))}
      </div>
    </HistoryLayout>
  );
}
