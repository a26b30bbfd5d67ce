// What `ninefold site` writes, on a host that only serves files.
import type { Page } from "@playwright/test";
import { test as base, expect } from "./fixtures";
import { button, headline, marks, play } from "./player";
import { keptForOffline, storedVersions } from "./releases";
import { StaticHost } from "./staticHost";

const test = base.extend<{ host: StaticHost }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  host: async ({}, use) => {
    const host = new StaticHost();
    await host.start();
    await use(host);
    await host.remove();
    expect(host.requests.filter((path) => path.includes("/api/"))).toEqual([]);
  },
});

test.use({ baseURL: undefined, contextOptions: { reducedMotion: "reduce", serviceWorkers: "allow" } });

const section = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Sections" }).getByRole("link", { name });

async function expectLinksInHash(page: Page) {
  await expect(page.locator('a:not([href^="#/"])')).toHaveCount(0);
}

test("reload, Back and a shared link work under a deep path, even over plain HTTP", async ({ page, host, context }) => {
  const site = host.publish().replace("127.0.0.1", "ninefold.test");
  await page.goto(site);
  await section(page, "Learn").click();
  await expect(page.locator("main a.card").first()).toBeVisible();
  await expectLinksInHash(page);

  await section(page, "Analyse").click();
  await play(page, "5-5", "5-1");
  await expect(page).toHaveURL(`${site}#/analysis?moves=5-5,5-1`);
  await page.reload();
  await expect(marks(page)).toHaveCount(2);
  await button(page, "Share").click();
  const link = await page.getByRole("dialog").getByLabel("Link").inputValue();

  await page.goBack();
  await expect(page).toHaveURL(`${site}#/learn`);
  await expect(page.locator("main a.card").first()).toBeVisible();

  const friend = await context.newPage();
  await friend.goto(link);
  await expect(marks(friend)).toHaveCount(2);
  await expectLinksInHash(friend);
  expect(host.requests.filter((path) => !path.startsWith("/class/7b/game/"))).toEqual([]);
});

test("the opening book leads back to the review that opened it", async ({ page, host }) => {
  await page.goto(`${host.publish()}#/review?moves=5-5,5-1&ply=1`);
  await page.locator(".opening-note").getByRole("link").click();

  await page.getByRole("link", { name: "Back to the review" }).click();
  await expect(page).toHaveURL(/#\/review\?.*ply=1/);
});

test("there is no online play, and the computer plays with the host gone", async ({ page, host }) => {
  const site = host.publish();
  await page.addInitScript(() => localStorage.setItem("ninefold.opponent", '"pairing"'));
  await page.goto(`${site}#/watch`);
  await expect(headline(page)).toHaveText("Nothing here");
  await keptForOffline(page);
  await host.stop();

  await page.goto(`${site}index.html`);
  await expect(page.getByRole("navigation").getByRole("link")).toHaveText([
    "Play",
    "Learn",
    "Puzzles",
    "Analyse",
    "You",
  ]);
  await expect(page.getByRole("link", { name: "Account" })).toHaveCount(0);
  await expect(page.getByRole("group", { name: "Opponent" }).getByRole("radio")).toHaveCount(2);
  await expectLinksInHash(page);

  await button(page, "Play").click();
  await page.locator(".cell.legal").first().click();
  await expect(marks(page).nth(1)).toBeVisible();
  await page.reload();
  await expect(marks(page).nth(1)).toBeVisible();
  await expectLinksInHash(page);
});

test("two sites on one host keep apart, and one that is taken down lets go", async ({ page, host }) => {
  const [first, second] = [host.publish("first"), host.publish("second")];
  for (const site of [first, second]) {
    await page.goto(site);
    await keptForOffline(page);
  }
  const hostsOwn = await page.goto(`${first}learn`);
  expect(hostsOwn?.status()).toBe(404);

  host.intercept = (_, response) => response.writeHead(404).end("<h1>Taken down</h1>");
  await page.goto(`${first}#/rules`, { waitUntil: "commit" });
  await expect(headline(page)).toHaveText("Taken down");
  expect(await storedVersions(page)).toHaveLength(1);

  await host.stop();
  await page.goto(`${second}#/rules`);
  await expect(headline(page)).toHaveText("How to play");
});
