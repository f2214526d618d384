import { HomePage } from "./HomePage";

export const homePages = { "": HomePage };
