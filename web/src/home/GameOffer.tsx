import { useState } from "preact/hooks";
import { Card } from "../cards";
import { findGame } from "../games";
import { links } from "../lib/router";
import { AgainstBotsDialog, playBots } from "../lobby";
import { me, useRoom } from "../session";
import { Button, IconButton } from "../ui";
import type { GameInfo } from "../wire";
import { t } from "./texts";

/** One game on the home page. A player starts it in one tap, and a visitor in two. */
export function GameOffer({ game }: { game: GameInfo }) {
  const room = useRoom();
  const [isAsking, setAsking] = useState(false);
  const descriptor = findGame(game.name);
  const bots = game.usual_seats - 1;

  const playNow = () => (me.value ? playBots(room, game.name, bots) : setAsking(true));

  return (
    <section class="offer" aria-label={game.title}>
      <div class="offer-fan" aria-hidden="true">
        {descriptor?.offer.cards.map((card, index) => (
          <span key={card} style={{ rotate: `${index * 15 - 22}deg` }}>
            <Card card={card} />
          </span>
        ))}
      </div>
      <div class="offer-words">
        <h3>
          {game.title} <small>{t().players(game.min_seats, game.max_seats)}</small>
        </h3>
        <p>{descriptor?.offer.tagline()}</p>
        <div class="offer-play">
          <Button tone="primary" onClick={playNow}>
            {t().playNow}
          </Button>
          {me.value && (
            <IconButton
              icon="bot"
              label={t().chooseBots}
              aria-haspopup="dialog"
              onClick={() => setAsking(true)}
            />
          )}
        </div>
        <div class="offer-links">
          <a href={links.rules(game.name)}>{t().rules}</a>
          {descriptor?.loadLesson && <a href={links.lesson(game.name)}>{t().lesson}</a>}
        </div>
      </div>
      {isAsking && (
        <AgainstBotsDialog game={game.name} bots={bots} onClose={() => setAsking(false)} />
      )}
    </section>
  );
}
