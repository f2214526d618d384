export type { Level } from "./levels";
export { LEVELS, LevelChoices, rememberLevel, usualLevel } from "./levels";
export { t as botTexts } from "./texts";
