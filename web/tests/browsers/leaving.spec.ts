// WebKit freezes a page that is left, with all that it holds of the browser's storage.
import type { Driver } from "./driver";
import { test } from "./fixtures";
import { desktop, type Tab } from "./tab";

test.beforeEach(({ tab }) => tab.resize(desktop));

/** Plays a variation, for which the page must create its database. This code then runs on the new `request`. */
async function analyseIntoNewDatabase(tab: Tab, driver: Driver, code: string) {
  await tab.open("/analysis?moves=5-5,5-1&ply=1");
  await tab.find(".cell-label", 8);

  await driver.evaluate(`(() => {
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (...args) {
      IDBFactory.prototype.open = open;
      const request = open.apply(this, args);
      queueMicrotask(() => { ${code} });
      return request;
    };
    indexedDB.deleteDatabase("ninefold").onsuccess = () => document.querySelector('[data-move="5-9"]').click();
  })()`);
}

/** Only the device has a draft, and a reload leaves only what was stored. */
async function expectDraftKept(tab: Tab, moves: string) {
  await tab.see("Main line");
  await tab.press("Study");
  await tab.press("My studies");
  await tab.see(moves, ".studies");

  await tab.open("/studies");
  await tab.see(moves, ".studies");
}

test("a page that is left while it creates the database does not hold up the next", async ({ tab, driver }) => {
  await analyseIntoNewDatabase(
    tab,
    driver,
    `request.onupgradeneeded = () => {
      const keepBusy = () => (request.transaction.objectStore("items").count().onsuccess = keepBusy);
      keepBusy();
      location.assign("/analysis?moves=1-1,1-2&ply=1");
    }`,
  );

  await tab.play("1-9");
  await expectDraftKept(tab, "1-1, 1-2");
});

test("a page that comes back opens the database that it gave up", async ({ tab, driver }) => {
  await analyseIntoNewDatabase(
    tab,
    driver,
    `request.onupgradeneeded = () => request.transaction.oncomplete = () => {
      dispatchEvent(new Event("pagehide"));
      setTimeout(() => dispatchEvent(new Event("pageshow")));
    }`,
  );

  await expectDraftKept(tab, "5-5, 5-1");
});

// WebKit refuses a request that it has not yet answered when the page is left.
test("a page that comes back asks again for the database that it was refused", async ({ tab, driver }) => {
  await analyseIntoNewDatabase(
    tab,
    driver,
    `dispatchEvent(new Event("pagehide"));
    request.onupgradeneeded = () => {
      request.transaction.abort();
      dispatchEvent(new Event("pageshow"));
    }`,
  );

  await expectDraftKept(tab, "5-5, 5-1");
});
