import type { View } from "../wire";
import type { GameUi } from "./game";
import { samloc } from "./samloc";
import { xito } from "./xito";

const GAMES: { [V in View as V["game"]]: GameUi<V> } = { samloc, xito };

export const gameOf = (view: View) => GAMES[view.game] as GameUi<View>;
