import { lazyPart } from "../net/parts";
import { pageIn } from "../ui";

// For a link to the home page, `early-socket/script.js` fetches it beside the app.
export const homePages = { "": pageIn(lazyPart("home", () => import("./HomePage"))) };
