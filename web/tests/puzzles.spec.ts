import type { Page } from "@playwright/test";
import type { Puzzle } from "../src/backend/types";
import { withoutDevice } from "./device";
import { expect, expectAccessible, test } from "./fixtures";
import { button, headline, legalCells, play } from "./player";
import { expectToBeSet, fetchPuzzle, rating, rightMoves, settleRating, wrongMove } from "./solver";
import { addressNow, commentary, cutOff, darkPhone, expectControlsInReach, link, spot, verdict } from "./student";
import { doubleClickAcross } from "./taps";

test.use(darkPhone);

/** Does something that brings a puzzle, and gives that puzzle. */
async function served(page: Page, action: () => Promise<unknown>): Promise<Puzzle> {
  const address = () => new URL(page.url()).pathname;
  const before = address();
  await action();
  await page.waitForURL(({ pathname }) => pathname !== before && /^\/puzzles\/\w+$/.test(pathname));

  const puzzle = await fetchPuzzle(page, address().replace("/puzzles/", ""));
  await expectToBeSet(page, puzzle);
  return puzzle;
}

/** Opens a puzzle of several moves by its own address. */
async function openLongPuzzle(page: Page): Promise<Puzzle> {
  const puzzle = await fetchPuzzle(page, "daily?day=2026-01-01");
  await page.goto(`/puzzles/${puzzle.id}`);
  await expect(verdict(page)).toHaveText(/wins in/);
  return puzzle;
}

test("solving raises the rating, a wrong try lowers it once, and it is kept", async ({ page }) => {
  const easy = await served(page, () => page.goto("/puzzles"));
  expect(easy).toMatchObject({ kind: "win", moves: 1, scene: { rules: "standard" } });
  const first = await served(page, () => page.getByLabel("Theme").selectOption("Free move"));
  expect(first.themes).toContain("free-move");
  await expectAccessible(page);
  await play(page, ...rightMoves(first));
  await expect(verdict(page)).toHaveText("Solved!");
  const raised = await rating(page);
  expect(raised).toBeGreaterThan(1000);
  await expect(page.locator(".puzzle-rating")).toHaveText(`Your rating ${raised}?`);

  const second = await served(page, () => button(page, "Next puzzle").click());
  expect(second.id).not.toBe(first.id);
  await play(page, wrongMove(second));
  await expect(button(page, "Try again")).toBeVisible();
  const lowered = await rating(page);
  expect(lowered).toBeLessThan(raised);
  await expectAccessible(page);
  await button(page, "Try again").click();
  await button(page, "Show solution").click();
  await expect(commentary(page)).toContainText("follow the numbers");
  await expect(page.locator(".cell.last")).toHaveAttribute("data-move", second.solution.at(-1)?.move ?? "");

  await page.reload();
  await served(page, () => link(page, "Daily").click());
  await expect(headline(page)).toHaveText("Puzzle of the day");
  expect(await rating(page)).toBe(lowered);
});

for (const choice of ["Hold the draw", "Only safe move", "Strong move"]) {
  test(`${choice}: a wrong try shows the reply, and the one right move solves it`, async ({ page }) => {
    await openLongPuzzle(page);
    const puzzle = await served(page, () => page.getByLabel("Theme").selectOption(choice));
    const wrong = wrongMove(puzzle);
    const answer = await page.request.post(`/api/puzzles/${puzzle.id}/tries`, { data: { moves: [wrong] } });
    const { explanation } = await answer.json();

    await play(page, wrong);
    const opponent = puzzle.scene.turn === "x" ? "o" : "x";
    await expect(spot(page, explanation.line[1].move)).toContainClass(opponent);
    await expect(commentary(page)).not.toContainText(/\d-\d/);

    await button(page, "Try again").click();
    await play(page, ...rightMoves(puzzle));
    await expect(verdict(page)).toHaveText("Solved!");

    await page.reload();
    await expect(verdict(page)).toHaveText("Solved!");
    await expect(legalCells(page)).toHaveCount(0);
  });
}

test("a hint narrows the choice, and the puzzle then gains no rating, even after a reload", async ({ page }) => {
  const puzzle = await fetchPuzzle(page, "next?kinds=safe-move");
  await page.goto(`/puzzles/${puzzle.id}?help=hint`);
  await expectToBeSet(page, puzzle);
  const hinted = page.locator('.cell[data-tone="hint"]');
  await expect(hinted).toHaveCount(0);

  await button(page, "Hint").click();
  await expect(hinted).toHaveCount(puzzle.scene.options.length < 7 ? 2 : 3);
  await expect(hinted.and(spot(page, puzzle.solution[0].move))).toBeVisible();

  await page.goto(`/puzzles/${puzzle.id}`);
  await play(page, ...rightMoves(puzzle));
  await expect(verdict(page)).toHaveText("Solved!");
  expect(await rating(page)).toBe(1000);
});

test("the address names the puzzle in hand, and Back returns to the one before", async ({ page }) => {
  const first = await served(page, () => page.goto("/puzzles"));
  await expect(page).toHaveURL(`/puzzles/${first.id}`);
  await button(page, "Show solution").click();
  const second = await served(page, () => button(page, "Next puzzle").click());
  await expect(page).toHaveURL(`/puzzles/${second.id}`);

  await page.goBack();
  await expect(verdict(page)).toHaveText("The solution");
  await expect(page.locator(".cell.last")).toHaveAttribute("data-move", first.solution.at(-1)?.move ?? "");
});

test("a puzzle stays half solved through a reload, and solved after a look at the analysis", async ({ page }) => {
  await settleRating(page);
  const puzzle = await openLongPuzzle(page);
  const moves = rightMoves(puzzle);
  await play(page, ...moves.slice(0, 1));
  await expect(page).toHaveURL(/moves=/);

  await page.reload();
  await expect(verdict(page)).toHaveText("Right! Keep going");
  await expect(commentary(page)).toContainText(/[XO] replied here\./);
  await play(page, ...moves.slice(1));
  await expect(verdict(page)).toHaveText("Solved!");
  const raised = await rating(page);
  await expect(page.locator(".puzzle-rating")).toHaveText(`Your rating ${raised} +${raised - 1000}`);

  await button(page, "Analyse").click();
  await expect(headline(page)).toHaveText("Analysis");
  await page.goBack();
  await expect(verdict(page)).toHaveText("Solved!");
  expect(await rating(page)).toBe(raised);
});

test("an address from another day opens the puzzle of the day at its start, with no solution", async ({ page }) => {
  await served(page, () => page.goto("/puzzles/daily?moves=1-1,nonsense&help=solution"));
  await expect(verdict(page)).toHaveText(/wins in/);
  await expect(page).toHaveURL("/puzzles/daily");
});

test("on a phone the puzzle of the day and the theme are in reach, however much the coach says", async ({ page }) => {
  await openLongPuzzle(page);
  await expectControlsInReach(page);
  await button(page, "Show solution").click();
  await expect(verdict(page)).toHaveText("The solution");
  await expectControlsInReach(page);
});

test("a puzzle that cannot be loaded says so, and comes when the server is back", async ({ page }) => {
  await withoutDevice(page);
  await served(page, () => page.goto("/puzzles"));
  const reconnect = await cutOff(page, "**/api/puzzles/next*");
  await page.getByLabel("Theme").selectOption("Win in one");
  await expect(page.getByRole("alert")).toContainText("The puzzle could not be loaded.");
  await expect(button(page, "Try again")).toBeVisible();

  const puzzle = await served(page, reconnect);
  expect(puzzle.themes).toContain("finish");
  await expect(page).toHaveURL(`/puzzles/${puzzle.id}`);
});

test("a double tap on Show solution does not analyse, and one on Next puzzle asks for no hint", async ({ page }) => {
  const puzzle = await openLongPuzzle(page);
  await doubleClickAcross(button(page, "Show solution"), () => expect(button(page, "Analyse")).toBeEnabled());
  expect(await addressNow(page)).toBe(`/puzzles/${puzzle.id}?help=solution`);

  await doubleClickAcross(button(page, "Next puzzle"), () => expect(button(page, "Hint")).toBeEnabled());
  expect(await addressNow(page)).not.toContain("hint");
});
