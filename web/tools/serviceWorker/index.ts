// The service worker. It answers for the page's own files from a cache, so the page opens whatever the network does.
import type { PageMessage, WorkerMessage } from "../../src/app/offline/protocol";
import { SECTIONS } from "../../src/app/sections";
import type { Build } from "./build";
import { deleteAllCaches, deleteUnusedCaches, extraFor, fileFor, fillCache, pageFor } from "./cache";
import { openGameOf, showNotice } from "./notices";
import { strangerAnswers } from "./stranger";

declare const self: ServiceWorkerGlobalScope;
declare const BUILD: Build;

/** The name of an asset of any version. An open page may be older than this worker. */
const HASHED_ASSET = /^assets\/[^/]+-[\w-]{8}\.\w+$/;

// Taking over at once harms no open page, since its version's cache stays.
self.addEventListener("install", (event) => event.waitUntil(fillCache().then(() => self.skipWaiting())));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = pathFromScope(request.url);
  if (request.method !== "GET" || path === null) return;

  if (request.mode === "navigate" && isScreen(path)) {
    event.respondWith(pageFor(request));
  } else if (Object.hasOwn(BUILD.extras, path)) {
    event.respondWith(extraFor(path));
  } else if (Object.hasOwn(BUILD.files, path) || HASHED_ASSET.test(path)) {
    event.respondWith(fileFor(request));
  }
});

self.addEventListener("message", (event) => {
  const tellPage = (message: WorkerMessage) => event.source?.postMessage(message);
  const message: PageMessage = event.data;

  tellPage({ version: BUILD.version });
  if (message === "opened") event.waitUntil(checkAfterOpening(tellPage));
});

self.addEventListener("push", (event) => event.waitUntil(showNotice(event.data?.json())));
self.addEventListener("notificationclick", (event) => event.waitUntil(openGameOf(event.notification)));

/** This waits for the page's word, since a page that is still loading cannot be reloaded reliably. */
async function checkAfterOpening(tellPage: (message: WorkerMessage) => void) {
  if (await strangerAnswers()) {
    // WebKit can take long to unregister. Meanwhile a worker with no cache passes every request on.
    const unregistering = self.registration.unregister();
    await deleteAllCaches();
    tellPage("replaced");
    return unregistering;
  }

  await deleteUnusedCaches();
  // Another program on this origin may have deleted our cache, as many delete all but their own.
  await fillCache();
}

function pathFromScope(url: string): string | null {
  const { origin, pathname } = new URL(url);
  const { scope } = self.registration;
  const bare = origin + pathname;

  return bare.startsWith(scope) ? bare.slice(scope.length) : null;
}

function isScreen(path: string): boolean {
  if (BUILD.isStatic) return path === "" || path === "index.html";

  const [first] = path.split("/");
  return SECTIONS.some((section) => section === first);
}
