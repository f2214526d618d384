import { useLayoutEffect } from "preact/hooks";
import { links, type PageProps } from "../lib/router";
import { sheetIdOf, takeToken } from "./tokens";

/** A keeper's link. It leaves the token on this phone, and the read-only link in the address bar. */
export default function KeeperPage({ subject: token }: PageProps) {
  useLayoutEffect(() => {
    takeToken(token);
    location.replace(links.sheet(sheetIdOf(token)));
  }, [token]);
  return null;
}
