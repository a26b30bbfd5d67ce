// What a screen does when its script or its answer does not come.
import type { Page } from "@playwright/test";
import { withoutDevice } from "./device";
import { expect, expectAccessible, test } from "./fixtures";
import { button, headline } from "./player";

const alert = (page: Page) => page.getByRole("alert");

test("a screen whose script failed says so, and comes once the server is back", async ({ page, server }) => {
  await page.goto("/");
  await expect(headline(page)).toBeVisible();
  await server.kill();

  await page.getByRole("link", { name: "Watch others play" }).click();
  await expect(alert(page)).toContainText("This screen could not be loaded.");
  await expectAccessible(page);
  await button(page, "Try again").click();
  await expect(alert(page)).toContainText("The server cannot be reached");

  await server.start();
  await expect(headline(page)).toHaveText("Watch");
});

test("a script that stays missing reloads the page only when asked", async ({ page }) => {
  let loads = 0;
  page.on("load", () => loads++);
  await page.clock.install();
  await page.route(/WatchScreen.*\.js/, (route) => route.fulfill({ status: 404 }));
  await page.goto("/watch");
  await expect(alert(page)).toContainText("This screen could not be loaded.");

  await page.clock.runFor(10_000);
  await page.unrouteAll();
  await button(page, "Try again").click();

  await expect(headline(page)).toHaveText("Watch");
  await expect.poll(() => loads).toBe(2);
});

const screens = [
  { path: "/watch", route: "/api/live", failure: "The games in play could not be loaded." },
  { path: "/leaderboard", route: "/api/leaderboard", failure: "The leaderboard could not be loaded." },
  { path: "/bots", route: "/api/bots", failure: "The bots could not be loaded." },
  { path: "/account", route: "/api/me", failure: "Signing up or in needs a connection." },
  { path: "/games", route: "/api/games", failure: "The games could not be loaded." },
  { path: "/player/Nobody", route: "/api/players/Nobody", failure: "This profile could not be loaded." },
];

test("each screen says what failed behind a proxy's error page, and recovers", async ({ page }) => {
  await withoutDevice(page);
  for (const { path, route, failure } of screens) {
    await page.route(route, (request) => request.fulfill({ status: 502, body: "<h1>Bad Gateway</h1>" }));
    await page.goto(path);
    await expect(alert(page)).toHaveText(`${failure} The server cannot be reached just now.`);
    await expect(button(page, "Try again")).toBeVisible();

    await page.unrouteAll();
    await expect(page.locator(".failure, .loading")).toHaveCount(0);
  }
});

test("a request that gets no answer ends at its deadline", async ({ page }) => {
  await page.clock.install();
  await page.route("/api/bots", () => {});
  await Promise.all([page.waitForRequest("/api/bots"), page.goto("/bots")]);
  await expect(page.getByRole("status")).toHaveText("Loading…");

  await page.clock.runFor(15_000);

  await expect(alert(page)).toContainText("The server cannot be reached");
});

test("an answer that comes in lines ends at its deadline too", async ({ page }) => {
  await withoutDevice(page);
  await page.clock.install();
  await page.route("/api/review", () => {});
  await Promise.all([page.waitForRequest("/api/review"), page.goto("/review?moves=5-5,5-1")]);
  await expect(page.getByRole("progressbar")).toBeVisible();

  await page.clock.fastForward(60_000);

  await expect(page.getByText("The server cannot be reached")).toBeVisible();
});

test("a link that was cut short in an escape leads to a screen that says so", async ({ page }) => {
  await page.goto("/player/Jos%C3");
  await expect(headline(page)).toHaveText("Nothing here");

  await page.getByRole("link", { name: "Start a game" }).click();
  await expect(button(page, "Play")).toBeVisible();
});
