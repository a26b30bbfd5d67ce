// The game screen on a small phone, by keyboard, and over time.
import type { Locator, Page } from "@playwright/test";
import { withoutDevice } from "./device";
import { expect, test } from "./fixtures";
import { agree, arrange, button, cell, headline, legalCells, marks, play, sitDown } from "./player";
import { deadlocked } from "./records";
import { layCable } from "./server";

const board = (page: Page) => page.getByRole("application");
const timer = (page: Page) => page.getByLabel("Game time");

async function boxOf(target: Locator) {
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on screen`);
  return { ...box, bottom: box.y + box.height };
}

test.describe("on a small phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("a player's card shows the wins beside the clock", async ({ page }) => {
    await sitDown(page, { rules: "classic", clock: { seconds: 300, increment: 3 } }, [..."14253"]);
    const card = page.locator(".player.x");
    await expect(card.getByText("1 win")).toBeInViewport({ ratio: 1 });
    await expect(card.getByRole("timer")).toBeInViewport({ ratio: 1 });
  });

  test("the longest sentence is whole, and does not move the board", async ({ page }) => {
    await sitDown(page, { names: ["Ada", "MWMWMWMWMWMW"] });
    const before = await boxOf(board(page));
    await play(page, "5-8");

    await expect(headline(page)).toHaveText("MWMWMWMWMWMW to move: bottom middle board");
    expect(await headline(page).evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
    expect(await boxOf(board(page))).toEqual(before);
  });

  test("a refusal does not move the board, even with the account screen's styles loaded", async ({ page }) => {
    await sitDown(page, {}, ["5-5"]);
    await page.getByRole("link", { name: "Account" }).click();
    await expect(page.getByLabel("Password", { exact: true })).toBeVisible();
    await page.goBack();
    await expect(marks(page)).toHaveCount(1);
    const before = await boxOf(board(page));

    await cell(page, "1-1").click({ force: true });
    await expect(page.locator(".status .refusal")).toBeVisible();
    expect(await boxOf(board(page))).toEqual(before);
  });

  test("the music is in view, and a name comes before a long word for wins", async ({ page }) => {
    await page.addInitScript(() => localStorage.setItem("ninefold.language", '"es"'));
    for (const clock of [null, { seconds: 300, increment: 3 }]) {
      await sitDown(page, { names: ["Alejandro", "Valentina"], clock }, ["5-5"]);
      await expect(page.getByRole("combobox", { name: "Música" })).toBeInViewport({ ratio: 1 });

      const name = page.locator(".player.x bdi");
      expect(await name.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
    }
  });

  test("the lock on the opponent takes one line", async ({ page }) => {
    await sitDown(page, { opponent: "computer", level: 3 }, ["5-5"]);
    expect((await boxOf(page.locator(".locked"))).height).toBeLessThan(25);
  });

  test("a hint is in view under the board, and neither that nor a button moves", async ({ page }) => {
    await sitDown(page, {}, ["5-5"]);
    const before = await boxOf(board(page));
    const buttons = await boxOf(button(page, "Forfeit"));
    await button(page, "Hint").click();

    const hint = page.getByRole("region", { name: "Hint" });
    await expect(hint).toBeInViewport({ ratio: 0.9 });
    expect(await boxOf(board(page))).toEqual(before);
    expect((await boxOf(hint)).y).toBeGreaterThanOrEqual(before.bottom);
    expect(await boxOf(button(page, "Forfeit"))).toEqual(buttons);
  });

  test("a prompt lies between the players and the board", async ({ page }) => {
    await sitDown(page, {}, deadlocked);
    const prompt = await boxOf(page.locator(".prompt"));
    expect(prompt.y).toBeGreaterThanOrEqual((await boxOf(page.locator(".players"))).bottom);
    expect(prompt.bottom).toBeLessThanOrEqual((await boxOf(board(page))).y);
  });
});

test("the board has the focus at the start, without aiming at a cell until a key is pressed", async ({ page }) => {
  await page.goto("/");
  await page.getByLabel("Same screen").check();
  await button(page, "Play").click();
  await expect(board(page)).toBeFocused();
  await expect(page.locator(".ghost")).toHaveCount(0);

  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Enter");
  await expect(marks(page)).toHaveAttribute("data-move", "5-5");
});

test("the focus returns to the board after a forfeit, and in the next game", async ({ page }) => {
  await sitDown(page, {}, ["5-5"]);
  await button(page, "Forfeit").press("Enter");
  await page.getByRole("dialog").getByRole("button", { name: "Player 2" }).press("Enter");
  await expect(headline(page)).toHaveText("Player 1 wins!");
  await expect(board(page).locator(":focus")).toHaveCount(1);

  await button(page, "New game").press("Enter");
  await expect(legalCells(page).and(page.locator(":focus"))).toHaveAttribute("data-move", "5-5");
});

test("the timer leaves out the toss, and the time that the game was closed", async ({ page }) => {
  await page.clock.install();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("/");
  await page.getByLabel("Same screen").check();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Play").click();

  /** Moves the page's time on in small steps, so that it can draw between them. */
  async function runUntilTimerShows(face: string): Promise<number> {
    let passed = 0;
    for (; (await timer(page).innerText()) !== face && passed < 20_000; passed += 100) await page.clock.runFor(100);
    return passed;
  }

  const toss = 2400;
  await expect(page.locator(".toss")).toBeVisible();
  expect(await runUntilTimerShows("00:02")).toBeGreaterThanOrEqual(toss + 2000);
  await expect(timer(page)).toHaveText("00:02");

  await page.clock.runFor(200);
  await page.getByRole("link", { name: "Play", exact: true }).click();
  await page.clock.fastForward("59:00");
  await page.reload();
  await expect(timer(page)).toHaveText("00:02");

  await button(page, "Forfeit").click();
  await agree(page, "Player 1");
  await expect(headline(page)).toContainText("wins");
  await page.reload();
  await expect(timer(page)).toHaveText("00:02");
});

test("no WebSocket is opened while the server does not answer", async ({ page, server }) => {
  await withoutDevice(page);
  const cable = await layCable(server);
  const { id } = await arrange(page, {});
  // The game has one, and the player's stream another.
  let sockets = 0;
  page.on("websocket", () => sockets++);
  await page.goto(`${cable.url}/game/${id}`);
  await expect(legalCells(page)).toHaveCount(81);
  await expect.poll(() => sockets).toBe(2);

  cable.cut();
  for (let probes = 0; probes < 6; probes++) await page.waitForEvent("requestfailed");
  expect(sockets).toBe(2);

  cable.mend();
  await expect(page.getByRole("alert")).toBeHidden();
  await expect.poll(() => sockets).toBe(4);
});

test("a game that fails to load says so, and can be tried again", async ({ page }) => {
  await withoutDevice(page);
  const { id } = await arrange(page, {});
  await page.routeWebSocket("**/ws", () => {});
  await page.route(`**/api/games/${id}`, (route) => route.abort(), { times: 1 });
  await page.goto(`/game/${id}`);

  await expect(page.getByRole("alert")).toContainText("The game could not be loaded.");
  await button(page, "Try again").click();
  await expect(legalCells(page)).toHaveCount(81);
});
