// A second tap on the game screen, which lands on whatever the first one brought.
import type { Page } from "@playwright/test";
import type { Games } from "../src/backend/types";
import { expect, test } from "./fixtures";
import { agree, button, cell, detail, gameId, headline, legalCells, marks, play, sitDown, stored } from "./player";
import { doubleClickAcross } from "./taps";

/** Keeps the page's moves from the server until the function returned is called. */
async function holdMoves(page: Page): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route("**/moves", (route) => released.then(() => route.continue()));
  return release;
}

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

test("a double tap on Play again starts one game", async ({ page }) => {
  await sitDown(page, { rules: "classic" }, [..."14253"]);
  await doubleClickAcross(button(page, "Play again"), () => expect(button(page, "New game")).toBeVisible());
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
  await sitDown(page, { rules: "classic" });
  const release = await holdMoves(page);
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
  await sitDown(page, { rules: "classic" });
  const id = gameId(page);
  const release = await holdMoves(page);
  await play(page, "5");
  await button(page, "Forfeit").click();
  await agree(page, "Forfeit");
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
  await expect(headline(page)).toHaveText("Nine boards. One game.");
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.goForward();
  await expect(legalCells(page)).toHaveCount(8);
});
