import type { GameDescriptor } from "../game-kit";
import type { View } from "../wire";
import * as registry from "./registry";

export { samloc } from "./registry";

// The compiler refuses a game that the server has and the registry lacks.
const GAMES: { [V in View as V["game"]]: GameDescriptor<V> } = registry;

export const gameOf = (view: View) => GAMES[view.game] as GameDescriptor<View>;

/** For a name that may be no game's, such as one in the address. */
export const findGame = (name: string) =>
  Object.hasOwn(GAMES, name) ? (GAMES[name as View["game"]] as GameDescriptor<View>) : undefined;
