// On a static site, a player's data goes from one browser to another as a file.
import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { startOnDevice } from "./device";
import { test as base, expect } from "./fixtures";
import { button, legalCells, marks, play } from "./player";
import { StaticHost } from "./staticHost";
import { tab } from "./student";

const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  baseURL: async ({}, use) => {
    const host = new StaticHost();
    await host.start();
    await use(host.publish());
    await host.remove();
  },
});

const cards = (page: Page) => page.locator(".game-list li");
const myGames = (page: Page) => page.getByRole("link", { name: "My games", exact: true }).click();

async function save(page: Page): Promise<string> {
  await myGames(page);
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save to a file").click()]);
  return readFile(await download.path(), "utf8");
}

async function load(page: Page, content: string | Buffer, notice: string | RegExp) {
  const file = { name: "data.json", mimeType: "application/json", buffer: Buffer.from(content) };
  await page.getByLabel("Load a file").setInputFiles(file);
  await expect(page.getByRole("alert")).toContainText(notice);
}

test("games, progress and settings are saved and loaded, and loading loses nothing", async ({ page, newVisitor }) => {
  await startOnDevice(page, { name: "Zoë", theme: "dark" });
  await play(page, "5-5");
  await expect(legalCells(page)).toHaveCount(8);
  await tab(page, "Puzzles").click();
  await button(page, "Show solution").click();
  await expect(page.locator(".puzzle-rating b")).toHaveText(/^\d{3}\?$/);
  const rating = await page.locator(".puzzle-rating b").innerText();

  const other = await newVisitor();
  await other.goto("./#/games");
  const retyped = `\uFEFF${JSON.stringify(JSON.parse(await save(page)), null, 2).replaceAll("\n", "\r\n")}\r\n`;
  await load(other, retyped, "1 game is loaded");
  await expect(other.locator("html")).toHaveAttribute("data-theme", "dark");
  await tab(other, "Puzzles").click();
  await expect(other.locator(".puzzle-rating b")).toHaveText(rating);

  for (const [browser, move] of [
    [page, "5-1"],
    [other, "5-9"],
  ] as const) {
    await myGames(browser);
    await browser.getByRole("link", { name: /Zoë/ }).click();
    await play(browser, move);
    await expect(legalCells(browser)).toHaveCount(9);
  }

  const parted = await save(other);
  await myGames(page);
  for (let times = 0; times < 2; times++) {
    await page.reload();
    await load(page, parted, "1 game is loaded");
    await expect(cards(page)).toHaveCount(2);
  }
  await expect(marks(page)).toHaveCount(4);
});

test("a file that is foreign, cut off, newer or illegal is refused with its cause", async ({ page }) => {
  await page.goto("./#/games");
  const saved = await readFile("../crates/ninefold/tests/fixtures/format-3/data.json", "utf8");

  await load(page, "5-5 5-1", "use Paste");
  await load(page, saved.replace('"ninefold_data":1', '"ninefold_data":2'), "newer version");
  await load(page, saved.slice(0, -9), "cut off");
  await load(page, saved.replace('"steps":', '"steps":-'), "not valid");
  await expect(cards(page)).toHaveCount(0);

  await load(page, saved.replace('"moved":"5-1"', '"moved":"1-1"'), /Left out: 1\. Event 3 .* centre board/);
  await load(page, Buffer.from(`\uFEFF${saved}`, "utf16le"), "2 games are loaded");
  await expect(cards(page)).toHaveCount(2);
});

test("the button that loads a file shows the keyboard's focus", async ({ page }) => {
  await page.goto("./#/games");
  await page.locator(".own-data").getByRole("button").first().focus();
  await page.keyboard.press("Tab");

  await expect(page.getByLabel("Load a file")).toBeFocused();
  await expect(page.locator(".own-data label")).toHaveCSS("outline-style", "solid");
});
