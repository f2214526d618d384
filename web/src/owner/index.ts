import { lazyPage } from "../ui";

export const ownerPages = {
  claim: lazyPage(() => import("./ClaimPage")),
  owner: lazyPage(() => import("./OwnerPage")),
};
