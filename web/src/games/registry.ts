// One line a game, under the name that the server knows it by.

export { samloc } from "./samloc";
export { xito } from "./xito";
