// The page's side of the service worker: having one, and moving on to a release that it has stored.
import { hasServer } from "../../backend/reach";
import { onNavigation } from "../../browser/navigation";
import { fetchPack, language } from "../../i18n";
import { cacheName, type PageMessage, WORKER_FILE, type WorkerMessage } from "./protocol";
import { isQuietMoment } from "./quietMoment";

const FIRST_RETRY_AFTER = 3000;

const scope = new URL(hasServer ? "/" : ".", location.href).href;
const { version = "" } = document.documentElement.dataset;
const openedAt = location.href;
const workers = findWorkers();

/** There are none over plain HTTP from another device, and a sandboxed frame may not even ask. */
function findWorkers(): ServiceWorkerContainer | undefined {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/** The site's own worker, once it answers for this page. On a shared host, a wider scope may have another's. */
function controller(): ServiceWorker | undefined {
  return workers?.controller?.scriptURL === scope + WORKER_FILE ? workers.controller : undefined;
}

const tellWorker = (message: PageMessage) => controller()?.postMessage(message);

/** Whether a reload would bring the page back with no network. */
export const opensOffline = () => controller() !== undefined;

/** Keeps this version's files while the page is open, and reloads into a newer one at a quiet moment. Call it once. */
export function followReleases() {
  if (!workers) return;

  const untilThePageCloses = () => new Promise(() => {});
  navigator.locks.request(cacheName(scope, version), { mode: "shared" }, untilThePageCloses).catch(goOnWithout);

  let storedVersion = version;
  workers.addEventListener("message", ({ source, data }: MessageEvent<WorkerMessage>) => {
    if (source !== controller()) return;

    if (data === "replaced") loadRealPage();
    else storedVersion = data.version;
  });
  workers.addEventListener("controllerchange", () => tellWorker("taken-over"));
  tellWorker("opened");

  onNavigation(() => {
    if (storedVersion !== version && isQuietMoment()) location.reload();
  });
}

/** The visitor asked for another program's page, at the address from before we took them back to a game. */
function loadRealPage() {
  history.replaceState(null, "", openedAt);
  location.reload();
}

/** Stores the whole page for use with no network. That is a large download, so call it once a game can begin. */
export function keepForOffline() {
  storeUntilStored(FIRST_RETRY_AFTER);

  language.subscribe(storeLanguage);
  workers?.addEventListener("controllerchange", storeLanguage);

  // An installed app may stay open for weeks, and a browser looks for a release only when a page loads.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) storeLatestRelease().catch(goOnWithout);
  });
}

/** The worker stores a language as it is asked for, but the page may have had it before there was a worker. */
function storeLanguage() {
  if (opensOffline()) for (const pack of language.peek().packs) fetchPack(pack).catch(goOnWithout);
}

async function storeLatestRelease() {
  // Only a page with no worker registers one. In Chromium, that would bring back a worker that is letting go.
  if (!controller()) return workers?.register(scope + WORKER_FILE);

  const registration = await workers?.getRegistration();
  return registration?.update();
}

/** A first visit may lose the network for a moment. The waits grow, since a faulty host would cost a download each. */
function storeUntilStored(retryAfter: number) {
  storeLatestRelease().catch(goOnWithout);
  setTimeout(() => {
    if (workers && !opensOffline()) storeUntilStored(2 * retryAfter);
  }, retryAfter);
}

/** With no network, or with storage forbidden, the page works as any other page does. */
function goOnWithout() {}
