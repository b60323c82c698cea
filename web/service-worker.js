// Answers for the page and for builds' files with what offline.js has kept, and leaves all else,
// such as rooms, alone. It knows no build, so a new one takes over without disturbing any tab.

/** A reload asks for the newest page, but not at the price of a long wait. */
const RELOAD_PATIENCE_MS = 2000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const home = worker.registration.scope;

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (event) => event.waitUntil(worker.clients.claim()));

worker.addEventListener("fetch", (event) => {
  const { request } = event;
  const [address] = request.url.split(/[?#]/);
  if (request.mode === "navigate" && [home, `${home}index.html`].includes(address)) {
    event.respondWith(page(request));
  } else if (request.method === "GET" && address.startsWith(`${home}build-`)) {
    event.respondWith(kept(address).then((file) => file ?? fetch(request)));
  }
});

/** @param {string} address */
const kept = (address) => caches.match(address).catch(() => undefined);

/** @param {Request} request */
async function page(request) {
  const known = await kept(home);
  if (!known) return fetch(request);
  if (request.cache !== "no-cache" && request.cache !== "reload") return known;
  const newest = fetch(request).then((response) => (response.status < 500 ? response : known), () => known);
  return Promise.race([newest, new Promise((settle) => setTimeout(settle, RELOAD_PATIENCE_MS, known))]);
}
