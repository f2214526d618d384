import { formatNet } from "../lib/i18n";
import { markedNameOf } from "../session";
import { Avatar, Icon, Name } from "../ui";
import type { EventStanding } from "../wire";
import { stepsOf } from "./places";
import { t } from "./texts";
import "./podium.css";

/** Sized by the font around it. */
export function Podium({ standings }: { standings: EventStanding[] }) {
  const steps = stepsOf(standings);
  if (steps.length === 0) return null;
  return (
    <ol class="podium" aria-label={t().podium}>
      {steps.map(({ place, points, named, others }) => (
        <li key={place} data-place={place} data-shared={named.length > 1 || undefined}>
          {place === 1 && <Icon name="cup" />}
          <div class="podium-faces">
            {named.map(({ player, name, avatar, is_program }) => (
              <Avatar key={player} name={name} avatar={avatar} bot={is_program} />
            ))}
          </div>
          {named.map((each) => (
            <strong key={each.player}>
              {named.length > 1 ? <Name name={markedNameOf(each)} /> : markedNameOf(each)}
            </strong>
          ))}
          {others > 0 && <span>{t().andMore(others)}</span>}
          <p class="podium-step">
            <span class="sr-only">{t().place} </span>
            <b>{place}</b> {t().pointsOf(formatNet(points))}
          </p>
        </li>
      ))}
    </ol>
  );
}
