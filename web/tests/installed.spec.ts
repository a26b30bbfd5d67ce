// The page as an installed app: the faults that those are known for, and the offer to install.
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import type { RequestListener } from "node:http";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { ENGLISH, messageFiles } from "../tools/messages";
import { test as base, expect, expectAccessible } from "./fixtures";
import { agree, button, headline, marks, play, sitDown } from "./player";
import { copyPage, findRelease, keptForOffline, NEXT_VERSION, release, shownVersion, storedVersions } from "./releases";
import { Server } from "./server";
import { StaticHost } from "./staticHost";

interface Site {
  server: Server;
  /** The page that the server gives. */
  folder: string;
  /** Stops the server, and has another program answer at its address. */
  replace: (program: RequestListener) => Promise<StaticHost>;
}

const test = base.extend<{ site: Site }>({
  /** A server of the test's own, whose page is open and kept for offline use. */
  site: async ({ page, server: original }, use, testInfo) => {
    const folder = testInfo.outputPath("page");
    await copyPage(original.url, folder);

    const server = new Server(folder);
    const other = new StaticHost();
    async function replace(program: RequestListener) {
      await server.kill();
      other.intercept = program;
      await other.start(Number(new URL(server.url).port));
      return other;
    }

    await server.start();
    await page.goto(server.url);
    await keptForOffline(page);
    await use({ server, folder, replace });

    await Promise.all([server.remove(), other.remove()]);
    rmSync(folder, { recursive: true });
  },
});

const section = (page: Page, name: string) =>
  page.getByRole("navigation", { name: "Sections" }).getByRole("link", { name });

async function startGame(page: Page) {
  await page.getByLabel("Same screen").check();
  await button(page, "Play").click();
  await play(page, "5-5");
}

async function forfeit(page: Page) {
  await button(page, "Forfeit").click();
  await agree(page, "Player 1");
  await expect(page.getByRole("region", { name: "Result" })).toBeVisible();
}

/** The first screen, and one whose script loads later. */
async function expectToOpen(page: Page, url: string) {
  await page.goto(`${url}/rules`);
  await expect(headline(page)).toHaveText("How to play");
  await section(page, "Play").click();
  await expect(button(page, "Play")).toBeVisible();
}

test.describe("with a service worker", () => {
  test.use({ contextOptions: { reducedMotion: "reduce", serviceWorkers: "allow" } });

  test("a page goes on through a release, and takes it at a quiet moment", async ({ page, context, site }) => {
    const old = await shownVersion(page);
    await startGame(page);
    release(site.folder);
    expect(await findRelease(page)).toBe("activated");

    const newer = await context.newPage();
    await newer.goto(`${site.server.url}/rules`);
    await expect(headline(newer)).toHaveText("How to play");
    expect(await shownVersion(newer)).toBe(NEXT_VERSION);
    await newer.close();

    // The server no longer has this screen's script.
    await section(page, "You").click();
    await expect(headline(page)).toHaveText("You");
    await page.goBack();
    await play(page, "5-1");
    await expect(marks(page)).toHaveCount(2);
    await forfeit(page);
    await page.getByRole("link", { name: "Account" }).click();
    await expect(page.getByLabel("Password").first()).toBeVisible();
    expect(await shownVersion(page)).toBe(old);
    expect(await storedVersions(page)).toEqual([old, NEXT_VERSION]);

    await section(page, "You").click();
    await expect(page.locator("html")).toHaveAttribute("data-version", NEXT_VERSION);
    await expect(headline(page)).toHaveText("You");
    await expect.poll(() => storedVersions(page)).toEqual([NEXT_VERSION]);
  });

  test("after a release, a start with no network is all of one version", async ({ page, site }) => {
    const { server, folder } = site;
    const old = await shownVersion(page);
    const html = join(folder, "index.html");
    const oldHtml = readFileSync(html);
    const script = join(folder, Object.keys(release(folder).files).find((path) => path.endsWith(".js")) ?? "");
    const [newHtml, wholeScript] = [readFileSync(html), readFileSync(script)];

    // An upload that is half done has the old HTML, or part of a script.
    writeFileSync(html, oldHtml);
    expect(await findRelease(page)).toBe("redundant");
    writeFileSync(script, wholeScript.subarray(0, 100));
    writeFileSync(html, newHtml);
    expect(await findRelease(page)).toBe("redundant");

    await server.kill();
    await expectToOpen(page, server.url);
    expect(await shownVersion(page)).toBe(old);

    writeFileSync(script, wholeScript);
    await server.start();
    await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
    await expect.poll(() => storedVersions(page)).toContain(NEXT_VERSION);
    await expect(async () => {
      await page.reload();
      expect(await shownVersion(page)).toBe(NEXT_VERSION);
    }).toPass({ timeout: 15_000 });
    await server.kill();
    await expectToOpen(page, server.url);
    expect(await shownVersion(page)).toBe(NEXT_VERSION);
  });

  test("the font for another script is kept once a name has needed it", async ({ page, site }) => {
    const hasFontFor = (name: string) =>
      page.evaluate(async (name) => {
        const loading = document.fonts.load('1em "Inter Variable"', name);
        return (await loading.catch(() => [])).length > 0;
      }, name);
    expect(await hasFontFor("Людмила")).toBe(true);

    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Network.clearBrowserCache");
    await site.server.kill();
    await expectToOpen(page, site.server.url);

    const pageFiles = messageFiles(ENGLISH).filter((file) => file.isForPage);
    expect(await hasFontFor(pageFiles.map(({ text }) => text).join(""))).toBe(true);
    expect(await hasFontFor("Людмила")).toBe(true);
    expect(await hasFontFor("Αλέξανδρος")).toBe(false);
  });

  test("a script that is gone is a 404, and is not kept; other addresses are left alone", async ({ page, site }) => {
    const gone = "/assets/RulesScreen-00000000.js";
    expect(await page.evaluate(async (url) => (await fetch(url)).status, gone)).toBe(404);
    expect(await page.evaluate(async (url) => Boolean(await caches.match(url)), gone)).toBe(false);

    for (const path of ["/api/me", "/healthz", "/robots.txt"]) {
      const response = await page.goto(site.server.url + path);
      expect(response?.fromServiceWorker(), path).toBe(false);
    }
  });

  test("on a network that carries nothing, the app opens without waiting for it", async ({ page, site }) => {
    const silence = await site.replace(() => {});

    // No request ever ends, and the soonest that the worker or the page gives up on one is after ten seconds.
    await test.step("open", () => expectToOpen(page, site.server.url), { timeout: 8000 });

    await expect.poll(() => silence.requests).toContain("/sw.js");
  });

  // The tests of the static site have one that answers 404, as a build with no worker does.
  const strangers: Record<string, RequestListener> = {
    "gives its page for every path": (_, response) => response.end("<h1>Other</h1>"),
    "sends every path to its own": (request, response) =>
      request.url === "/login" ? response.end("<h1>Other</h1>") : response.writeHead(302, { location: "/login" }).end(),
  };
  for (const [kind, program] of Object.entries(strangers)) {
    test(`the worker lets go for another program that ${kind}`, async ({ page, site }) => {
      await site.replace(program);

      await page.reload({ waitUntil: "commit" });

      await expect(headline(page)).toHaveText("Other");
      expect(await storedVersions(page)).toEqual([]);
      expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toEqual([]);
    });
  }

  test("a cache that was deleted is filled again, and outlasts a proxy's error page", async ({ page, site }) => {
    await page.evaluate(async () => Promise.all((await caches.keys()).map((name) => caches.delete(name))));

    await page.reload();
    await expect.poll(() => page.evaluate(async () => Boolean(await caches.match("/index.html")))).toBe(true);

    const proxy = await site.replace((_, response) => response.writeHead(502).end("<h1>Bad Gateway</h1>"));
    await expectToOpen(page, site.server.url);
    await expect.poll(() => proxy.requests).toContain("/sw.js");
    await proxy.stop();
    await expectToOpen(page, site.server.url);
  });
});

test("the manifest has what a browser asks of an app", async ({ page, context, baseURL }) => {
  await page.goto("/learn/any");
  const browser = await context.newCDPSession(page);

  const { url, errors, data } = await browser.send("Page.getAppManifest");
  const manifest = JSON.parse(data ?? "");
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: "Ninefold", display: "standalone" });
  expect(new URL(manifest.start_url, url).href).toBe(`${baseURL}/`);

  const icons: string[] = [];
  for (const { src, sizes, purpose } of manifest.icons) {
    const png = await (await page.request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
    icons.push(`${sizes} ${purpose}`);
  }
  expect(icons).toEqual(["192x192 any", "512x512 any", "512x512 maskable"]);
});

test.describe("the offer to install", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  const WON_GAME = ["1", "4", "2", "5", "3"];
  const offer = (page: Page) => page.getByRole("region", { name: "Ninefold as an app" });

  /** A headless browser never offers, so this does as Chromium does. Its prompt leaves a mark on the page. */
  const browserOffers = (page: Page) =>
    page.evaluate(() => {
      const prompt = async () => document.body.classList.add("prompted");
      dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
    });

  const beAnIPhone = (page: Page, { standalone }: { standalone: boolean }) =>
    page.addInitScript((standalone) => {
      Object.defineProperties(navigator, { standalone: { value: standalone }, maxTouchPoints: { value: 5 } });
      navigator.storage.persist = async () => document.body.classList.toggle("persisted", true);
    }, standalone);

  test("comes after a game, moves no control, and once dismissed is only in Settings", async ({ page }) => {
    await sitDown(page, { rules: "classic" }, WON_GAME.slice(0, -1));
    await browserOffers(page);
    await expect(offer(page)).toHaveCount(0);

    await play(page, ...WON_GAME.slice(-1));
    await expect(offer(page)).toBeVisible();
    await expectAccessible(page);
    await button(page, "Install").click();
    await expect(page.locator("body")).toHaveClass("prompted");
    await expect(offer(page)).toHaveCount(0);

    await page.setViewportSize({ width: 1280, height: 720 });
    const buttons = page.locator(".result, .moves-tools, .series");
    const places = () => buttons.evaluateAll((all) => all.map((each) => each.getBoundingClientRect().top));
    const before = await places();
    await browserOffers(page);
    await expect(offer(page)).toBeVisible();
    expect(await places()).toEqual(before);

    await button(page, "Do not offer this again").click();
    await page.reload();
    await expect(page.getByRole("region", { name: "Result" })).toBeVisible();
    await browserOffers(page);
    await button(page, "Settings").click();
    await expect(page.getByRole("dialog").getByRole("button", { name: "Install" })).toBeVisible();
    await expect(offer(page)).toHaveCount(0);
  });

  test("shows an iPhone the steps", async ({ page }) => {
    await beAnIPhone(page, { standalone: false });
    await sitDown(page, { rules: "classic" }, WON_GAME);

    await button(page, "Install").click();

    await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([/Share/, /Add to Home Screen/]);
    await expect(page.locator("body")).not.toHaveClass("persisted");
  });

  test("is not made in the installed app, which asks for its storage to be kept", async ({ page }) => {
    await beAnIPhone(page, { standalone: true });
    await sitDown(page, { rules: "classic" }, WON_GAME);
    await button(page, "Settings").click();

    await expect(page.getByRole("dialog")).toBeVisible();
    await expect(page.getByText("Ninefold as an app")).toHaveCount(0);
    await expect(page.locator("body")).toHaveClass("persisted");
  });
});
