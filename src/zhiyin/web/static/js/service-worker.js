// Keeps the crisis lines and a grounding exercise for when the server can't be reached, and nothing else.
// web/installing.py puts KEPT in front: a version, and the files that the offline page loads.

const CACHE = `zhiyin-${KEPT.version}`;
const OFFLINE = "/offline";
// Where someone in distress arrives. Other pages may take as long as they need.
const URGENT = ["/", "/help"];
const PATIENCE_MS = 8_000;
// Pages that were given the offline copy, whose files must not wait for the same silent server.
const stranded = new Set();

async function keepPage(language) {
  const response = await fetch(OFFLINE, { headers: language ? { "Accept-Language": language } : {} });
  // A redirect is a captive portal or a proxy's sign-in, and must not replace the lines.
  if (!response.ok || response.redirected) throw new Error("The offline page did not arrive.");
  await (await caches.open(CACHE)).put(OFFLINE, response);
}

async function keepAll(language) {
  const cache = await caches.open(CACHE);
  if ((await cache.keys()).length < KEPT.files.length) await cache.addAll(KEPT.files);
  await keepPage(language);
}

async function dropOlder() {
  const older = (await caches.keys()).filter((name) => name.startsWith("zhiyin-") && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
}

// A proxy answering for a server that is down. Zhiyin's own 503 is a page that has the lines.
const isProxyError = (response) => response.status >= 502 && !response.headers.has("Cross-Origin-Resource-Policy");

async function navigate(event, path) {
  const asking = fetch(event.request);
  const patience = new Promise((resolve) => URGENT.includes(path) && setTimeout(resolve, PATIENCE_MS));
  const response = await Promise.race([asking.catch(() => null), patience]);
  if (response && !isProxyError(response)) return response;
  const kept = await caches.match(OFFLINE, { ignoreVary: true });
  if (kept) stranded.add(event.resultingClientId);
  return kept ?? asking;
}

async function file(event, path) {
  const kept = await caches.match(path, { ignoreVary: true });
  if (kept && stranded.has(event.clientId)) return kept;
  const response = await fetch(event.request).catch(() => Response.error());
  return response.ok ? response : (kept ?? response);
}

addEventListener("install", (event) => event.waitUntil(keepAll().then(() => skipWaiting())));
addEventListener("activate", (event) => event.waitUntil(dropOlder().then(() => clients.claim())));

// Every page sends its language as it opens, so that the copy follows the language and the region.
addEventListener("message", (event) => {
  const keeping = keepAll(event.data.language).catch(() => null);
  event.waitUntil(keeping.then(() => event.source.postMessage("kept")));
});

addEventListener("fetch", (event) => {
  const { origin, pathname } = new URL(event.request.url);
  if (event.request.method !== "GET" || origin !== location.origin || pathname.startsWith("/api/")) return;
  if (event.request.mode === "navigate") event.respondWith(navigate(event, pathname));
  else if (KEPT.files.includes(pathname)) event.respondWith(file(event, pathname));
});
