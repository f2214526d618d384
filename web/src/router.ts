import { signal } from "@preact/signals";

type Route = { page: "home" | "lobby" | "unknown" } | { page: "table"; code: string };

export const links = { home: "#/", lobby: "#/lobby", table: (code: string) => `#/t/${code}` };

function readRoute(): Route {
  const code = /^#\/t\/([\w-]+)/.exec(location.hash)?.[1];
  if (code) return { page: "table", code };
  if (location.hash === links.lobby) return { page: "lobby" };
  return { page: location.hash === "" || location.hash === links.home ? "home" : "unknown" };
}

export const route = signal(readRoute());

addEventListener("hashchange", () => {
  route.value = readRoute();
  scrollTo(0, 0);
});

export function go(link: string): void {
  location.hash = link;
}
