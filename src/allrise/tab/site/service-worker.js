// Keeps one whole version of the site for use offline, and passes every other request to the court.

// The build writes `VERSION` and `FILES` (each file's size, SHA-256 and type) above this.
const ROOT = registration.scope;
const cacheOf = (version) => `${ROOT} ${version}`;
const CACHE = cacheOf(VERSION);
const WATCH_MS = 1_000;
const CLOSED = "The tab that was running All Rise has been closed. Reload this page to go on here.";

// Installing

async function download() {
  const cache = await caches.open(CACHE);
  const news = new BroadcastChannel(ROOT);
  const total = Object.values(FILES).reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  const keep = async ([name, { sha256, type }]) => {
    if (await cache.match(ROOT + name)) return;
    const response = await fetch(ROOT + name, { cache: "reload" }).catch(() => Response.error());
    const parts = [];
    for (let reader = response.body?.getReader(), read; reader && !(read = await reader.read()).done; ) {
      parts.push(read.value);
      news.postMessage({ done: (done += read.value.length), total });
    }
    const bytes = await new Blob(parts).arrayBuffer();
    const digest = btoa(String.fromCharCode(...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))));
    // Some hosts add to a page, so that one need only be of this version.
    const isRight = name === "index.html" ? new TextDecoder().decode(bytes).includes(VERSION) : digest === sha256;
    if (!isRight) throw new DOMException(`${name} is not as it was built.`, "NetworkError");
    await cache.put(ROOT + name, new Response(bytes, { headers: { "Content-Type": type } }));
  };
  try {
    await Promise.all(Object.entries(FILES).map(keep));
  } catch (error) {
    news.postMessage({ error: { name: error.name, message: error.message } });
    throw error;
  }
}

addEventListener("install", (event) => event.waitUntil(download()));

// Choosing a version

// A browser puts a new service worker in charge whenever it likes. So the version in use is a stored
// choice, and each service worker must be able to serve, and to speak with, the versions before it.
async function versionInUse() {
  const chosen = await (await caches.match(ROOT, { cacheName: ROOT }))?.text();
  return chosen && (await caches.has(cacheOf(chosen))) ? chosen : VERSION;
}

// Caches are listed oldest first. One after this worker's own is of a version that is yet to come.
async function use(version) {
  await (await caches.open(ROOT)).put(ROOT, new Response(version));
  const names = await caches.keys();
  const isSpare = (name) => name.startsWith(`${ROOT} `) && name !== cacheOf(version);
  await Promise.all(names.slice(0, names.indexOf(CACHE)).filter(isSpare).map((name) => caches.delete(name)));
}

// The court stores this with every move, so it is known even if the version in use cannot start.
function isMidTrial() {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(ROOT);
    opening.onerror = () => reject(opening.error);
    opening.onupgradeneeded = () => {
      resolve(false);
      opening.transaction.abort(); // Nothing is stored yet, and making the database is for the court.
    };
    opening.onsuccess = () => {
      const reading = opening.result.transaction("notes").objectStore("notes").get("in trial until");
      reading.onerror = () => reject(reading.error);
      reading.onsuccess = () => resolve(Date.now() < reading.result * 1000);
      opening.result.close();
    };
  });
}

// Changes to this worker's version, unless that would be in mid-trial or behind another window's back.
async function takeOver(windowsAsking) {
  // This worker's own files are gone if a later one has taken over.
  if ((await versionInUse()) === VERSION || !(await caches.has(CACHE))) return false;
  const windows = await clients.matchAll({ includeUncontrolled: true });
  const ours = windows.filter(({ url, frameType }) => url.startsWith(ROOT) && frameType !== "nested");
  if (ours.length > windowsAsking || (await isMidTrial())) return false;
  await use(VERSION);
  return true;
}

// With no room to store a choice, the version in use stays.
const tryToTakeOver = (windowsAsking) => takeOver(windowsAsking).catch(console.warn);

addEventListener("activate", (event) => event.waitUntil(versionInUse().then(use)));

async function answerHomePage(port) {
  const hasTakenOver = await tryToTakeOver(1);
  if (hasTakenOver) skipWaiting();
  port.postMessage(hasTakenOver);
}

addEventListener("message", (event) => {
  if (event.data === "take over") event.waitUntil(answerHomePage(event.ports[0]));
  if (event.data === "who am I") event.ports[0].postMessage(event.source.id);
});

// Asking the court

// The court's window holds the lock named ROOT. Each window also holds one that is named for its id,
// since a lock's own `clientId` is not, in every browser, one by which a window can be found.
async function courtId() {
  const { held } = await navigator.locks.query();
  const holder = held.find(({ name }) => name === ROOT)?.clientId;
  return held.find(({ name, clientId }) => clientId === holder && name.startsWith(`${ROOT} `))?.name.slice(ROOT.length + 1);
}

async function courtWindow() {
  const id = await courtId();
  return id && clients.get(id);
}

// `hear` gets each message of the answer, until it returns true. Returns a way to hang up.
function ask(court, question, hear, isStillWanted = async () => true) {
  const { port1, port2 } = new MessageChannel();
  const hangUp = () => {
    clearInterval(watch);
    port1.postMessage("hang up");
    port1.onmessage = null;
  };
  port1.onmessage = ({ data }) => hear(data) && hangUp();
  // A port says nothing when the window at its other end is closed.
  const watch = setInterval(async () => {
    if ((await courtId()) !== court.id || !(await isStillWanted())) port1.onmessage?.({ data: { failure: CLOSED } });
  }, WATCH_MS);
  court.postMessage(question, [port2]);
  return hangUp;
}

function failure(request, message) {
  const text = message.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
  const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": "default-src 'self'" };
  if (request.headers.has("HX-Request")) {
    const notice = `<button class="notice error" data-clears="notice">${text}</button>`;
    return new Response(notice, { status: 503, headers: { ...headers, "HX-Retarget": "#notice", "HX-Reswap": "innerHTML" } });
  }
  const page = `<!doctype html><html lang="en"><title>All Rise</title><link rel="stylesheet" href="${ROOT}static/base.css">
    <main class="page"><p id="notice" hidden></p><p class="paper narrow">${text} <a href="${ROOT}">Back to the start</a></p></main>`;
  return new Response(page, { status: 503, headers });
}

// Not every browser tells a service worker that a page has dropped its stream. A page has only one.
const streams = new Map();

async function fromCourt({ request, clientId }) {
  const court = await courtWindow();
  const { pathname: path, search } = new URL(request.url);
  if (!court) {
    const isWindow = request.destination === "document" && request.method === "GET";
    return isWindow ? Response.redirect(`${ROOT}#/${request.url.slice(ROOT.length)}`) : failure(request, CLOSED);
  }
  const asked = { method: request.method, path, query: search.slice(1), headers: Object.fromEntries(request.headers), body: await request.arrayBuffer() };
  const isStream = path.endsWith("/events");
  const mark = {};
  if (isStream) streams.set(clientId, mark);
  const isStillWanted = async () => !isStream || (streams.get(clientId) === mark && Boolean(await clients.get(clientId)));

  return new Promise((resolve) => {
    let parts;
    const body = new ReadableStream({ start: (controller) => (parts = controller), cancel: () => hangUp() });
    const hangUp = ask(court, { request: asked }, (said) => {
      if (said.status) resolve(responseOf(request, said, body));
      if (said.part) parts.enqueue(said.part);
      if (said.failure) resolve(failure(request, said.failure));
      if (said.failure && !isStream) parts.error(new Error(said.failure));
      else if (said.failure || said.isEnd) parts.close();
      return Boolean(said.failure || said.isEnd);
    }, isStillWanted);
  });
}

function responseOf(request, { status, headers }, body) {
  // Reloading the window asks anew for its page, which may have been the answer to a form.
  if (status === 405 && request.mode === "navigate") return Response.redirect(ROOT, 303);
  const location = new Headers(headers).get("Location");
  if (location) return Response.redirect(new URL(location, request.url), status);
  return new Response([204, 304].includes(status) ? null : body, { status, headers });
}

async function stored(path) {
  const version = await versionInUse();
  const find = (name) => caches.match(ROOT + name, { cacheName: cacheOf(version) });
  return (await find(path)) ?? find(`${version}/${path}`);
}

async function answer(event) {
  const { request } = event;
  const path = new URL(request.url).pathname.slice(new URL(ROOT).pathname.length);
  // Another site's form could otherwise act as the GM.
  const isFromElsewhere = request.mode === "navigate" && !request.referrer.startsWith(`${location.origin}/`);
  if (request.method !== "GET" && isFromElsewhere) return new Response("That request came from another site.", { status: 403 });
  if (request.method !== "GET") return fromCourt(event);
  if (!path && request.destination === "document") {
    await tryToTakeOver(0);
    return (await stored("index.html")) ?? fetch(request);
  }
  return (await stored(path)) ?? (path.startsWith("version-") ? fetch(request) : fromCourt(event));
}

addEventListener("fetch", (event) => event.request.url.startsWith(ROOT) && event.respondWith(answer(event)));
