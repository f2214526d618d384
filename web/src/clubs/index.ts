import { lazyPage } from "../ui";

export const clubPages = {
  clubs: lazyPage(() => import("./ClubsPage")),
  club: lazyPage(() => import("./ClubPage")),
  join: lazyPage(() => import("./JoinPage")),
};
