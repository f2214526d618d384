import { coveredIn } from "../../game-kit";
import { gameOf } from "../../games";
import { isRemoved, type TableClient } from "../TableClient";

/** The viewer's cards that they have yet to squeeze. Nothing may give those away. */
export function coveredCards({ view: { value: view }, info }: TableClient): readonly string[] {
  return coveredIn(info.value?.deal?.id, (view && gameOf(view).downCards?.(view)) ?? []);
}

/** The value of `LiveGame`. */
export function liveGameAt(table: TableClient) {
  const deal = table.info.value?.deal;
  if (!deal) return null;
  const show = () => table.send({ type: "show_cards", deal: deal.number });
  return { view: table.view.value, deal: deal.id, onShow: isRemoved(table) ? undefined : show };
}
