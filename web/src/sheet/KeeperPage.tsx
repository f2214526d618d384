import { useLayoutEffect } from "preact/hooks";
import { hash } from "../lib/crypto";
import { links, type PageProps } from "../lib/router";
import { tokenOf } from "./storage";

/** A keeper's link. It leaves the token on this phone, and the read-only link in the address bar. */
export default function KeeperPage({ subject: token }: PageProps) {
  useLayoutEffect(() => {
    const id = hash(token).slice(0, 16);
    tokenOf(id).set(token);
    location.replace(links.sheet(id));
  }, [token]);
  return null;
}
