import { boardTexts } from "../../board";
import { eventTexts } from "../../events";
import { formatNet } from "../../lib/i18n";
import { me } from "../../session";
import type { TableInfo } from "../../wire";
import { Face, MarkedName } from "../people";
import { t } from "../texts";

/** Who is up and who is down over the sitting, best first. */
export function Totals({ info }: { info: TableInfo }) {
  const { totals, match } = info;
  return (
    <table class="totals">
      <caption class="sr-only">{match ? eventTexts().thisRound : t().totals}</caption>
      <thead class="hint">
        <tr>
          <th scope="col">{boardTexts().player}</th>
          <th scope="col">{boardTexts().won}</th>
          <th scope="col">{match ? eventTexts().points : t().net}</th>
        </tr>
      </thead>
      <tbody>
        {[...totals]
          .sort((a, b) => b.net - a.net)
          .map(({ name, player, games, wins, net }) => (
            <tr key={player ?? name} data-mine={player === me.value?.id || undefined}>
              <th scope="row">
                <span class="totals-who">
                  <Face info={info} player={player} name={name} />
                  <MarkedName info={info} player={player} name={name} />
                </span>
              </th>
              <td>
                {wins}/{games}
              </td>
              <td data-sign={Math.sign(net)}>{formatNet(net)}</td>
            </tr>
          ))}
      </tbody>
    </table>
  );
}
