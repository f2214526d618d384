import { landingPage } from "../ui";

export const homePages = { "": landingPage("home", () => import("./HomePage")) };
