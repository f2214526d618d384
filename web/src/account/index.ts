import { lazyPage } from "../ui";
import InvitationPage from "./InvitationPage";

export { Doorkeeper } from "./Doorkeeper";

export const accountPages = {
  // It is on the way to a newcomer's first card, so it is in the first load.
  invite: InvitationPage,
  account: lazyPage(() => import("./AccountPage")),
  move: lazyPage(() => import("./MovePage")),
};
