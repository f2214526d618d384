import { lazyPage } from "../ui";

export const accountPages = {
  invite: lazyPage(() => import("./InvitationPage")),
  account: lazyPage(() => import("./AccountPage")),
  move: lazyPage(() => import("./MovePage")),
};
