// A second tap on the game screen, which lands on whatever the first one brought.
import type { Games } from "../src/backend/types";
import { withoutDevice } from "./device";
import { expect, test } from "./fixtures";
import { agree, button, cell, detail, gameId, headline, legalCells, marks, play, sitDown, stored } from "./player";
import { hold } from "./student";
import { doubleClickAcross, middleOf } from "./taps";

test("a double tap on “Tap to begin” plays no move", async ({ page }) => {
  await page.clock.install();
  await page.goto("/");
  await page.getByLabel("Same screen").check();
  await page.getByLabel("Classic").check();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Play").click();

  await doubleClickAcross(page.locator(".toss"), () => expect(legalCells(page)).toHaveCount(9));
  await play(page, "1");
  await expect(legalCells(page)).toHaveCount(8);
  expect((await stored(page)).moves).toEqual(["1"]);
});

test("a double tap on New game starts one game", async ({ page }) => {
  await sitDown(page, { rules: "classic" }, [..."14253"]);
  await doubleClickAcross(button(page, "New game"), () => expect(button(page, "Forfeit")).toBeVisible());
  await play(page, "5");
  await expect(legalCells(page)).toHaveCount(8);

  const { games }: Games = await (await page.request.get("/api/games")).json();
  expect(games).toHaveLength(2);
});

test("a double tap on Take back undoes one move", async ({ page }) => {
  await sitDown(page, { rules: "classic" }, [..."142"]);
  await doubleClickAcross(button(page, "Take back"), () => expect(marks(page)).toHaveCount(2));
  await play(page, "9");
  await expect(legalCells(page)).toHaveCount(6);
  expect((await stored(page)).moves).toEqual([..."149"]);
});

test("at one screen, a tap made while a move is unsent is not played for the other person", async ({ page }) => {
  await withoutDevice(page);
  await sitDown(page, { rules: "classic" });
  const release = await hold(page, "**/moves");
  await play(page, "5");
  await cell(page, "1").click({ force: true });
  await expect(detail(page)).toHaveText("The last move is still being sent");

  release();
  await expect(detail(page)).toHaveText("Player 1 played 5");
  await play(page, "9");
  await expect(legalCells(page)).toHaveCount(7);
  expect((await stored(page)).moves).toEqual([..."59"]);
});

test("a command that waits behind an unsent move is dropped when the player leaves", async ({ page }) => {
  await withoutDevice(page);
  await sitDown(page, { rules: "classic" });
  const id = gameId(page);
  const release = await hold(page, "**/moves");
  await play(page, "5");
  await button(page, "Forfeit").click();
  await agree(page, "Player 2");
  await page.getByRole("link", { name: "Play", exact: true }).click();

  const answered = page.waitForResponse("**/moves");
  release();
  await answered;
  await page.getByRole("link", { name: "Back to your game" }).click();
  await play(page, "1");
  await expect(legalCells(page)).toHaveCount(7);
  expect(await stored(page)).toMatchObject({ id, status: "playing" });
});

test("the Forfeit question does not survive Back", async ({ page }) => {
  await page.goto("/");
  await page.getByLabel("Same screen").check();
  await button(page, "Play").click();
  await play(page, "5-5");
  await button(page, "Forfeit").click();
  await expect(page.getByRole("dialog")).toBeVisible();

  await page.goBack();
  await expect(headline(page)).toHaveText("Today");
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.goForward();
  await expect(legalCells(page)).toHaveCount(8);
});

test("a forfeit that waits behind a take-back is not made for the other person", async ({ page }) => {
  await withoutDevice(page);
  await sitDown(page, { rules: "classic", names: ["Ada", "Ben"] }, ["5"]);
  const release = await hold(page, "**/moves");
  await play(page, "1");
  await button(page, "Take back").click();
  await button(page, "Forfeit").click();
  await agree(page, "Ada");

  release();
  await expect(detail(page)).toHaveText("Ada forfeited");
  expect(await stored(page)).toMatchObject({ result: "o", moves: ["5"] });
});

test("an answer that comes up under the finger does not take a repeated tap", async ({ page }) => {
  await page.clock.install();
  // At this height the dialog's buttons lie over the game's.
  await page.setViewportSize({ width: 360, height: 590 });
  await sitDown(page, { opponent: "computer", rules: "classic" });
  const { x, y } = await middleOf(button(page, "Forfeit"));
  await page.clock.pauseAt(Date.now() + 60_000);

  await page.mouse.click(x, y);
  const answer = page.getByRole("dialog").getByRole("button", { name: "Forfeit" });
  await expect(answer).toBeVisible();
  await page.clock.runFor(1000);
  await page.mouse.click(x, y);
  await expect(answer).toBeFocused();

  await page.clock.resume();
  await answer.click();
  await expect(detail(page)).toHaveText("You forfeited");
});

test("a question closes when the game ends behind it", async ({ page }) => {
  await sitDown(page, { rules: "classic" }, ["5"]);
  await button(page, "New game").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.request.post(`/api/games/${gameId(page)}/forfeit`, { data: {} });
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("an early tap lands the coin, and the toss then fades while it still takes a tap", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await page.goto("/");
  await page.getByLabel("Same screen").check();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Play").click();

  const toss = page.locator(".toss");
  await expect(page.locator(".coin.tossed")).toHaveCSS("opacity", "1");
  await expect(page.getByText("Tap to begin")).toBeHidden();

  await toss.click();
  await expect(toss).toContainText(/Player \d goes first/);
  await expect(page.getByText("Tap to begin")).toBeVisible();
  await expect(toss).toHaveCSS("opacity", "0");
  await toss.click();
  await expect(legalCells(page)).toHaveCount(81);
});
