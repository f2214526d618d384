import { useEffect, useState } from "preact/hooks";
import { formatDate } from "../lib/dates";
import { Avatar, Icon } from "../ui";
import type { PlayerRow } from "../wire";
import type { OwnerProps } from "./api";
import { chipsOf, List } from "./components";
import { PlayerDialog, wayInOf } from "./PlayerDialog";
import { t } from "./texts";

const TYPING_PAUSE_MS = 300;

function PlayerButton({ player, onClick }: { player: PlayerRow; onClick: () => void }) {
  const { name, avatar, is_bot, is_banned, role, username, seen_at } = player;
  const mark = is_banned ? t().banned : role ? t().roles[role] : is_bot && t().bot;
  const facts = [
    username,
    chipsOf(player),
    t().seen(formatDate(seen_at)),
    player.inviter !== null && wayInOf(player),
  ];
  return (
    <button type="button" class="owner-row" aria-haspopup="dialog" onClick={onClick}>
      <Avatar name={name} avatar={avatar} bot={is_bot} />
      <span class="owner-words">
        <b>
          <bdi>{name}</bdi>{" "}
          {mark && (
            <small class="owner-mark" data-banned={is_banned || undefined}>
              {mark}
            </small>
          )}
        </b>
        <span class="hint">{facts.filter(Boolean).join(" · ")}</span>
      </span>
      <Icon name="next" />
    </button>
  );
}

export function Players(props: OwnerProps) {
  const [typed, setTyped] = useState("");
  const [search, setSearch] = useState("");
  const [chosen, choose] = useState<number | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setSearch(typed.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [typed]);

  return (
    <>
      <input
        class="input"
        type="search"
        value={typed}
        maxLength={40}
        placeholder={t().search}
        aria-label={t().search}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      <List<PlayerRow> verb="players" search={search} whenEmpty={t().nobody}>
        {(rows, reload) => {
          const player = rows.find(({ id }) => id === chosen);
          return (
            <>
              <ul class="owner-rows owner-list paper">
                {rows.map((row) => (
                  <li key={row.id}>
                    <PlayerButton player={row} onClick={() => choose(row.id)} />
                  </li>
                ))}
              </ul>
              {player && (
                <PlayerDialog {...props} {...{ player, reload }} onClose={() => choose(null)} />
              )}
            </>
          );
        }}
      </List>
    </>
  );
}
