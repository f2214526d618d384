import type { GameDescriptor } from "../game-kit/descriptor";
import type { View } from "../wire";
import { samloc } from "./samloc";
import { xito } from "./xito";

const GAMES: { [V in View as V["game"]]: GameDescriptor<V> } = { samloc, xito };

export const gameOf = (view: View) => GAMES[view.game] as GameDescriptor<View>;
