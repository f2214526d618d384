// biome-ignore-all lint/style/noRestrictedGlobals: a service worker only passes requests on
// The service worker. It only lets the app open without the room: to say so and keep trying,
// or to go on with a score sheet. The build puts SHELL (the files of a first load and of the
// score sheet) and VERSION above this line.

const { scope } = self.registration;
// Caches belong to the whole site, which may hold several rooms.
const PREFIX = `${scope} `;
const CACHE = PREFIX + VERSION;
// Everybody gets the sheet's files: Chromium can lose a reload while one worker replaces another.
const FILES = SHELL.map((file) => scope + file);

async function keepShell() {
  await (await caches.open(CACHE)).addAll([scope, ...FILES]);
  await self.skipWaiting();
}

async function dropOldShells() {
  const old = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
}

const kept = (address) => caches.match(address, { cacheName: CACHE, ignoreVary: true });

/** What a proxy answers for a room that is off. Cloudflare's tunnel has codes from 520 to 530. */
const isRoomOff = ({ status }) =>
  (status >= 502 && status <= 504) || (status >= 520 && status <= 530);

async function openApp(request) {
  const response = await fetch(request).catch(() => null);
  if (response && !isRoomOff(response)) return response;
  return (await kept(scope)) ?? response ?? Response.error();
}

self.addEventListener("install", (event) => event.waitUntil(keepShell()));
self.addEventListener("activate", (event) => event.waitUntil(dropOldShells()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.mode === "navigate" && address === scope) {
    event.respondWith(openApp(request));
  } else if (FILES.includes(address)) {
    // These have a hash in their name, so a kept one cannot be stale.
    event.respondWith(kept(address).then((response) => response ?? fetch(request)));
  }
});
