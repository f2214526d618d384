import { useEffect } from "preact/hooks";
import { formatNet } from "../../lib/i18n";
import { Button, Icon } from "../../ui";
import { t } from "./texts";
import type { LastGame } from "./useLastGame";

const SHOWN_MS = 15_000;

interface Props {
  game: LastGame;
  onClick: () => void;
  onLapse: () => void;
}

/** For a while after a deal has taken the result away, the bar keeps the viewer's part of it. */
export function LastGameButton({ game, onClick, onLapse }: Props) {
  useEffect(() => {
    const timer = setTimeout(onLapse, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [game.id]);
  const view = game.ending?.view;
  const net = view?.result?.net[view.seat ?? -1];
  return (
    <Button tone="quiet" class="top-last-game" aria-haspopup="dialog" onClick={onClick}>
      <small class="one-line">{t().lastGame}</small>{" "}
      {net === undefined ? <Icon name="past" /> : <b>{formatNet(net)}</b>}
    </Button>
  );
}
