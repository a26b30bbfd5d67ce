// The page's files, in a cache for each version. Only a download that was checked against the build is ever stored.
import { cacheName, cachePrefix } from "../../src/app/offline/protocol";
import type { Build } from "./build";

declare const self: ServiceWorkerGlobalScope;
declare const BUILD: Build;

/** A browser ends an event after five minutes. What has come by then waits in its HTTP cache for the next try. */
const DOWNLOAD_WITHIN = 240_000;
const EXTRA_WITHIN = 10_000;
const PAGE = "index.html";

const { scope } = self.registration;
const ownCache = cacheName(scope, BUILD.version);

/** Stores all that this version needs, unless it is there. Rejects if any file is missing, or is from another version. */
export async function fillCache() {
  if (await find(PAGE, ownCache)) return;

  const signal = AbortSignal.timeout(DOWNLOAD_WITHIN);
  const page = await downloadPage(signal);
  const downloads = Object.entries({ ...BUILD.files, ...(await extrasInUse()) }).map(async ([path, integrity]) => ({
    path,
    response: await downloadFile(path, { integrity, signal }),
  }));
  const files = await Promise.all(downloads);

  const cache = await caches.open(ownCache);
  await Promise.all(files.map(({ path, response }) => cache.put(path, response)));
  // The page goes in last, so a cache that has it has everything.
  await cache.put(PAGE, page);
}

/** The counterparts of those that any version has stored, so that a player's language outlasts a release. */
async function extrasInUse(): Promise<Build["extras"]> {
  const withoutHash = (url: string) => new URL(url, scope).href.replace(/-[\w-]{8}\.\w+$/, "");

  const stored = await Promise.all((await cacheNames()).map(async (name) => (await caches.open(name)).keys()));
  const inUse = stored.flat().map(({ url }) => withoutHash(url));
  return Object.fromEntries(Object.entries(BUILD.extras).filter(([path]) => inUse.includes(withoutHash(path))));
}

/** Some hosts add to the HTML, so it is known by its version and not by a hash. */
async function downloadPage(signal: AbortSignal): Promise<Response> {
  const response = await fetch(PAGE, { cache: "no-store", signal });
  const html = await response.text();
  if (!response.ok || !html.includes(BUILD.version)) throw new Error(`${PAGE} is not of version ${BUILD.version}.`);

  // Some hosts redirect this name, and a browser refuses a redirected response as the answer to a navigation.
  return new Response(html, { headers: response.headers });
}

/** The browser's HTTP cache has what the page has loaded already. If its copy is a wrong one, the host is asked. */
function downloadFile(path: string, options: RequestInit): Promise<Response> {
  return fetch(path, options).catch(() => fetch(path, { ...options, cache: "reload" }));
}

export async function pageFor(navigation: Request): Promise<Response> {
  return (await find(PAGE, ownCache)) ?? fetch(navigation);
}

/** A file of this version, or of an older one whose page is still open. */
export async function fileFor(request: Request): Promise<Response> {
  return (await find(request, ownCache)) ?? (await find(request)) ?? fetch(request);
}

/** A file that the page can do without. It is stored now, for the next time. */
export async function extraFor(path: string): Promise<Response> {
  const stored = await find(path, ownCache);
  if (stored) return stored;

  const signal = AbortSignal.timeout(EXTRA_WITHIN);
  const response = await downloadFile(path, { integrity: BUILD.extras[path], signal });

  // Storage that is full costs only the copy.
  await store(path, response.clone()).catch(() => {});
  return response;
}

async function store(path: string, response: Response) {
  // A worker that has let go of its address must leave no cache behind.
  if (!(await caches.has(ownCache))) return;

  const cache = await caches.open(ownCache);
  await cache.put(path, response);
}

/** Looks in one cache, or in all. Storage that fails counts as empty, so that the network is asked. */
function find(request: RequestInfo, cacheName?: string): Promise<Response | undefined> {
  return caches.match(request, { cacheName, ignoreVary: true }).catch(() => undefined);
}

/** Deletes the other versions of which no page is open. */
export async function deleteUnusedCaches() {
  const names = await cacheNames();
  const { held = [] } = await navigator.locks.query();
  // One of them may be the next version's.
  if (self.registration.installing || self.registration.waiting) return;

  const unused = names.filter((name) => name !== ownCache && !held.some((lock) => lock.name === name));
  await Promise.all(unused.map((name) => caches.delete(name)));
}

export async function deleteAllCaches() {
  const names = await cacheNames();
  await Promise.all(names.map((name) => caches.delete(name)));
}

async function cacheNames(): Promise<string[]> {
  const names = await caches.keys();
  return names.filter((name) => name.startsWith(cachePrefix(scope)));
}
