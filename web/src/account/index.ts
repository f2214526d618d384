import { landingPage, lazyPage } from "../ui";

export { Doorkeeper } from "./Doorkeeper";

export const accountPages = {
  invite: landingPage("invitation", () => import("./InvitationPage")),
  account: lazyPage(() => import("./AccountPage")),
  move: lazyPage(() => import("./MovePage")),
};
