// What a page's device has stored, and the page without one.
import { type BrowserContext, expect, type Page } from "@playwright/test";

export interface Item {
  id: string;
  owner: string;
  entries: { at: number; event: unknown }[];
  sent: number;
}

/** The items in IndexedDB, once these have been put there. */
export function items(page: Page, put: [key: string[], value: unknown][] = []): Promise<Item[]> {
  return page.evaluate(async (put) => {
    const done = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve) => (request.onsuccess = () => resolve(request.result)));
    if (!(await indexedDB.databases()).some(({ name }) => name === "ninefold")) return [];

    const database = await done(indexedDB.open("ninefold"));
    const store = database.transaction("items", "readwrite").objectStore("items");
    for (const [key, value] of put) store.put(value, key);
    return done(store.getAll()).finally(() => database.close());
  }, put);
}

export async function allSent(page: Page) {
  const unsent = async () => (await items(page)).filter(({ entries, sent }) => sent < entries?.length);
  await expect.poll(unsent, { intervals: [20, 50, 100] }).toEqual([]);
}

/** Turns WebAssembly off, as some browsers let one do. The page then asks the server for everything. */
export const withoutDevice = (page: Page) => page.addInitScript(() => Reflect.deleteProperty(window, "WebAssembly"));

/** Starts a game from the first screen with these settings, by default at one screen and as X, who begins. */
export async function startOnDevice(page: Page, choices: object = {}) {
  if (page.url() === "about:blank") await page.goto("./");
  await page.evaluate(
    (settings) => {
      for (const [name, value] of Object.entries(settings)) localStorage[`ninefold.${name}`] = JSON.stringify(value);
    },
    { opponent: "local", mark: "x", first: "x", ...choices },
  );

  await page.goto("./");
  await page.locator("main button[type=submit]").click();
  await expect(page.locator(".cell.legal").first()).toBeVisible();
}

/** Lets no request reach the API, while the page's files still come. Returns the way to let them through again. */
export async function cutOffServer(browser: Page | BrowserContext) {
  await browser.route("**/api/**", (route) => route.abort());

  return async () => {
    await browser.unrouteAll();
    const pages = "pages" in browser ? browser.pages() : [browser];
    for (const page of pages) await page.evaluate(() => dispatchEvent(new Event("online")));
  };
}

export function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, hidden);
}
