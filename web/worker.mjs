// The site's service worker. It always asks the server first, so nobody online gets a stale page.
// When there is no network, it answers from a copy of the players' pages in each language visited.

/* global EDITIONS -- By language, `{ files, version, says }`: tools/rulebook/offline.py puts it first. */

const ROOT = registration.scope;
const PREFIX = `poker10 ${ROOT} `; // Other sites may share the origin, and so its caches.
const LANGUAGES = Object.keys(EDITIONS);

const cacheName = (language) => `${PREFIX}${language} ${EDITIONS[language].version}`;
const languageOf = (url) => LANGUAGES.find((language) => url.startsWith(`${ROOT}${language}/`));
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

/** Copies a language's files, all of them or none, so that a page and its scripts always agree. */
async function keep(language) {
  const cache = await caches.open(cacheName(language));
  if (await cache.match("index.html")) return;
  await cache.addAll(EDITIONS[language].files.map((file) => new Request(file, { cache: "no-cache" })));
}

/** Keeps the languages that are on screen, and those that the previous worker kept. */
async function install() {
  const [pages, names] = [await clients.matchAll({ includeUncontrolled: true }), await ourCaches()];
  const inUse = (language) => pages.some(({ url }) => languageOf(url) === language) || names.some((name) => name.startsWith(`${PREFIX}${language} `));
  await Promise.all(LANGUAGES.filter(inUse).map(keep));
  await skipWaiting();
}

async function activate() {
  const outdated = (await ourCaches()).filter((name) => !LANGUAGES.map(cacheName).includes(name));
  await Promise.all(outdated.map((name) => caches.delete(name)));
  await clients.claim();
}

/** The copy of a file, or null. Some hosts leave ".html" out of an address. */
async function copyOf(url) {
  const [path] = url.split(/[?#]/, 1);
  const files = path.endsWith("/") ? [`${path}index.html`] : [path, `${path}.html`];
  for (const language of LANGUAGES) {
    for (const file of files) {
      const copy = await caches.match(file, { cacheName: cacheName(language) });
      if (copy) return new Response(copy.body, copy); // A browser opens no copy that was redirected.
    }
  }
  return null;
}

/** An installed site has no Back button, so a page that is not kept must lead to those that are. */
async function notKept() {
  let html = '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Poker10</title><body style="font: 1.1rem sans-serif">';
  for (const language of LANGUAGES) {
    const [{ says }, home] = [EDITIONS[language], `${ROOT}${language}/index.html`];
    if (await copyOf(home)) html += `<p lang="${language}">${says.not_kept} <a href="${home}">${says.home}</a></p>`;
  }
  return new Response(html, { status: 503, headers: { "content-type": "text/html" } });
}

/** The server's answer. The browser's own caches may stand in only for an address that changes with its file. */
async function fresh(request) {
  const isPage = request.mode === "navigate";
  if (!isPage && new URL(request.url).searchParams.has("v")) return fetch(request);
  const response = await fetch(request, { cache: "no-cache" });
  if (isPage || !response.ok) return response;
  // A tab would otherwise use a script again from its memory, without asking this worker.
  const once = new Response(response.body, response);
  once.headers.set("cache-control", "no-store");
  return once;
}

async function answer(request) {
  try {
    return await fresh(request);
  } catch {
    return (await copyOf(request.url)) ?? (request.mode === "navigate" ? notKept() : Response.error());
  }
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(ROOT)) return;
  const [response, language] = [answer(request), languageOf(request.url)];
  event.respondWith(response);
  // With no network this fails, and the next page tries again.
  if (request.mode === "navigate" && language) event.waitUntil(response.then(() => keep(language)).catch(() => {}));
});
