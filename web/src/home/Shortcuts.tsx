import { links } from "../lib/router";
import { firstGame } from "../lobby/openTable";
import { useRoom } from "../session/room";
import { me } from "../session/session";
import { Icon, type IconName } from "../ui/Icon";
import { t } from "./texts";

function Shortcut({ icon, href, label }: { icon: IconName; href: string; label: string }) {
  return (
    <a class="btn btn-quiet" href={href}>
      <Icon name={icon} />
      {label}
    </a>
  );
}

/** The pages that nobody needs in order to play. A visitor has no past to look at yet. */
export function Shortcuts() {
  const player = me.value;
  const leaders = links.leaders(firstGame(useRoom()).name);
  return (
    <nav class="shortcuts" aria-label={t().more}>
      {player && <Shortcut icon="past" href={links.history} label={t().history} />}
      {player && <Shortcut icon="trend" href={links.profile(player.id)} label={t().profile} />}
      <Shortcut icon="cup" href={leaders} label={t().leaders} />
      <Shortcut icon="person" href={links.account} label={player ? t().account : t().signIn} />
    </nav>
  );
}
