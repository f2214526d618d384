import type { XiToView } from "../../wire";
import { type GameUi, nameAt } from "../game";
import { Controls } from "./Controls";
import { Centre, Holding, Shown } from "./pieces";
import { tellReason } from "./reasons";
import { t } from "./texts";
import "./xito.css";

function tellEnding({ log, seats }: XiToView, names: readonly string[]): string {
  const [winner = 0, ...sideWinners] = log.filter((it) => it.kind === "win").map((it) => it.seat);
  const who = nameAt(names, winner);
  const hand = seats[winner]?.hand;
  if (!hand || !log.some(({ kind }) => kind === "showdown")) return t().winsUnseen(who);
  const sidePots = sideWinners.flatMap((seat, index) =>
    seat === winner ? [] : t().takesSidePot(nameAt(names, seat), index + 1),
  );
  return [t().winsWith(who, t().hands[hand].toLowerCase()), ...sidePots].join(" ");
}

export const xito: GameUi<XiToView> = {
  Holding,
  Centre,
  Controls,
  Shown,
  stack: (view, seat) => view.seats[seat]?.stack,
  isOut: (view, seat) => view.seats[seat]?.folded ?? false,
  tellEnding,
  tellReason,
};
