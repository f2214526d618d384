// biome-ignore-all lint/style/noRestrictedGlobals: it runs before the app, and only reads

// A link that was made for a chat app's preview names its page in the query.
// Its invitation, if it has one, follows the `#` and stays at the start of the route.
{
  const shared = /[?&](t|e|sheet|daily)=([\w-]+)/.exec(location.search);
  const invitation = /^#\/invite\/\w+\b(?!\/\w)/.exec(location.hash)?.[0];
  if (shared && (invitation || !location.hash.startsWith("#/"))) {
    const page = `${invitation ?? "#"}/${shared[1]}/${shared[2]}`;
    history.replaceState(null, "", location.pathname + page);
  }
}

// Opens a table's socket while the app is still loading, which saves its handshake on a slow line.
// `net/ReconnectingSocket.ts` takes it over, with the messages that have come.
{
  const table = /^#(?:\/invite\/\w+)?\/t\/(\w+)$/.exec(location.hash);
  if (table) {
    const address = new URL(`api/tables/${table[1]}/socket`, location.href);
    const socket = new WebSocket(address.href.replace("http", "ws"));
    const early = { socket, messages: [] };
    const giveUp = () => window.earlySocket === early && socket.close();
    window.earlySocket = early;
    socket.onmessage = (event) => early.messages.push(event);
    addEventListener("hashchange", giveUp);
    setTimeout(giveUp, 15000);
  }
}

// Fetches the page that the link opens, unless that is in the app itself. See `net/parts.ts`.
{
  const isHome = /^(#\/?)?$/.test(location.hash);
  const part = isHome ? "home" : location.hash.startsWith("#/invite/") && "invitation";
  const files = document.querySelector(`meta[name="part-${part}"]`)?.content.split(" ") ?? [];
  for (const file of files) {
    fetch(file)
      .then((response) => response.blob())
      .catch(() => {});
  }
}

// The first use loads the locale's data, which takes a slow phone a tenth of a second.
new Intl.NumberFormat("vi").format(1000);
