import type { ComponentChildren } from "preact";
import { botTexts } from "../bots";
import { Coins, POINTS } from "../game-kit";
import { gameOf } from "../games";
import { formatNet } from "../lib/i18n";
import type { Clock } from "../net/TableConnection";
import { sessionTexts } from "../session";
import { Avatar, Name } from "../ui";
import type { Participant, View } from "../wire";
import { Countdown } from "./countdown";
import { Emblem } from "./Emblem";
import { t } from "./texts";
import "./seat.css";

interface Props {
  player: Pick<Participant, "name" | "avatar" | "bot" | "is_program">;
  /** The game that the player is in, and their seat number there. */
  dealt?: { view: View; seat: number };
  /** Replaces the game's own count. */
  chips?: number;
  /** Their score in an event. */
  points?: number | null;
  mark?: ComponentChildren;
  clock?: Clock | null;
  onClick?: () => void;
  isHost?: boolean;
  /** A control that comes after the plate and the cards. */
  children?: ComponentChildren;
}

const Crown = () => (
  <svg class="seat-crown" viewBox="0 0 20 16" role="img" aria-label={t().host}>
    <path d="M3 14 1.5 4l5 4L10 1.5 13.5 8l5-4L17 14Z" />
  </svg>
);

/** A player's name plate, and their cards if they are in a game. */
export function Seat(props: Props) {
  const { player, dealt, chips, points, mark, clock, onClick, isHost } = props;
  const game = dealt && gameOf(dealt.view);
  const isTurn = dealt?.view.to_act.includes(dealt.seat);
  const tension = dealt?.view.result === null ? game?.tension?.(dealt.view, dealt.seat) : undefined;
  const isScored = typeof points === "number";
  // Every game of an event starts afresh, so a stack there matters only until the result.
  const hasStack = !isScored || dealt?.view.result === null;
  const stack = hasStack ? (chips ?? (dealt && game?.stack(dealt.view, dealt.seat))) : undefined;
  const kind = player.bot
    ? botTexts().levels[player.bot]
    : player.is_program && sessionTexts().program;
  const plate = (
    <>
      {isTurn && clock ? (
        <Countdown clock={clock} />
      ) : (
        <Avatar name={player.name} avatar={player.avatar} bot={!!kind} />
      )}
      <span class="seat-words">
        <Name class="seat-name" name={player.name} />
        {mark && <span class="seat-mark one-line">{mark}</span>}
        {stack !== undefined && <Coins chips={stack} />}
        {isScored && (
          <span class="seat-points">
            {formatNet(points)} {POINTS(Math.abs(points))}
          </span>
        )}
      </span>
      {kind && <span class="seat-level">{kind}</span>}
      {isHost && <Crown />}
      {tension && <Emblem of={tension} />}
      {isTurn && <span class="sr-only">{t().theirTurn}</span>}
    </>
  );
  return (
    <div
      class="mat-seat"
      data-turn={isTurn || undefined}
      data-tension={tension}
      data-out={(dealt && game?.isOut(dealt.view, dealt.seat)) || undefined}
    >
      {onClick ? (
        <button type="button" class="seat-plate" aria-haspopup="dialog" onClick={onClick}>
          {plate}
        </button>
      ) : (
        <div class="seat-plate">{plate}</div>
      )}
      {dealt && game && <game.Holding view={dealt.view} seat={dealt.seat} />}
      {props.children}
    </div>
  );
}
