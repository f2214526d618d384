import { differencesOf, RuleList } from "../house-rules";
import { formatChips } from "../lib/i18n";
import { lobbyTexts } from "../lobby";
import { useGameTitle, useRoom } from "../session";
import { common } from "../ui";
import type { TableOffer } from "../wire";
import "./seat-offer.css";

/** All that a newcomer accepts by sitting down straight from their invitation. */
export function SeatOffer({ offer: { settings, buy_in } }: { offer: TableOffer }) {
  const chips = Math.min(buy_in.usual, useRoom().starting_chips);
  const changes = differencesOf(settings);
  const stake = lobbyTexts().stakeOf(formatChips(settings.stake));
  return (
    <div class="seat-offer">
      {settings.name && <p>{settings.name}</p>}
      <strong>
        {useGameTitle(settings.game)} · {stake}
      </strong>
      {changes.length > 0 && <RuleList changes={changes} />}
      <p class="hint">{lobbyTexts().youBring(common().chips(chips))}</p>
    </div>
  );
}
