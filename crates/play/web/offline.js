// The service worker, which serves the page from a cache. A new version is fetched whole, in the
// background, and is used from the next visit on.
"use strict";

const VERSION = "@VERSION@";
// Other copies of the page may share this origin's caches.
const PREFIX = `tiles-and-stones ${registration.scope} `;
const CACHE = PREFIX + VERSION;
const PAGE = "./";
const PROGRAM = ["gl.js", "host.js", "play.wasm"].map((name) => `${name}?${VERSION}`);
// The weights are large, so they are kept only once they have been asked for.
const WEIGHTS = "4x4.net";

const ownCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function install() {
  const hadWeights = await caches.match(WEIGHTS, { ignoreSearch: true });
  const renewed = [PAGE, "manifest.json", "icon.svg"].map((name) => new Request(name, { cache: "reload" }));
  const cache = await caches.open(CACHE);
  await cache.addAll([...renewed, ...PROGRAM, ...(hadWeights ? [`${WEIGHTS}?${VERSION}`] : [])]);
  await skipWaiting();
}

async function activate() {
  // The version before stays, for a page that is loading it at this moment.
  const older = (await ownCaches()).filter((name) => name !== CACHE);
  await Promise.all(older.slice(0, -1).map((name) => caches.delete(name)));
  await clients.claim();
}

async function serve(request) {
  const cache = await caches.open(CACHE);
  const path = new URL(request.url).pathname;
  const isPage = request.mode === "navigate" && /\/(index\.html)?$/.test(path);
  const kept = (await cache.match(isPage ? PAGE : request)) ?? (await caches.match(request));
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok && path.endsWith(WEIGHTS)) await cache.put(request, response.clone()).catch(() => {});
  return response;
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => event.request.method === "GET" && event.respondWith(serve(event.request)));
