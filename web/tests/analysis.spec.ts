import { expect, expectAccessible, test } from "./fixtures";
import { agree, button, cell, headline, marks, play, smallBoard, stored } from "./player";
import { onTheBrink, wonByX } from "./records";
import { caption, expectControlsInReach } from "./student";

test("every legal move has its value, variations are kept, and the address holds the position", async ({ page }) => {
  await page.goto(`/analysis?position=${encodeURIComponent(onTheBrink)}`);
  await expect(cell(page, "3-3")).toHaveText("W1");
  await expect(cell(page, "3-9")).toHaveText("L1");
  await expect(page.locator(".cell-label")).toHaveCount(7);
  await expect(page.locator(".best-lines li").first()).toHaveText("Wins in 1 3-3");

  await play(page, "3-9", "9-3");
  await expect(caption(page)).toHaveText("O has won");
  await button(page, "First position").click();
  await play(page, "3-3");
  await expect(caption(page)).toHaveText("X has won");
  await expect(button(page, "1. 3-3")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Main line").click();
  await expect(cell(page, "9-3")).toHaveText("W1");
  await expectAccessible(page);

  await expect(page).toHaveURL(/moves=3-9,9-3&ply=1$/);
  await button(page, "Share").click();
  await expect(page.getByLabel("Link")).toHaveValue(page.url());
  await page.reload();
  await expect(caption(page)).toHaveText("O to move: bottom right board");
  await page.getByLabel("Show the engine’s values").uncheck();
  await expect(page.locator(".cell-label")).toHaveCount(0);
});

test("a position is set up by hand, refused while impossible, and played against the computer", async ({ page }) => {
  await page.goto("/editor");
  const [x, o] = [
    ["5-1", "5-2", "5-3"],
    ["1-5", "2-5", "3-4"],
  ];
  for (const move of x) await cell(page, move).click();
  await expect(page.getByRole("status")).toHaveAttribute("data-tone", "bad");
  await expect(button(page, "Analyse")).toBeDisabled();
  for (const move of [...o, ...o]) await cell(page, move).click();
  await page.getByLabel("Play in").selectOption("The middle left board");
  await expect(smallBoard(page, 5)).toHaveAccessibleName("centre board, won by X");
  await expectAccessible(page);
  const position = await page.getByLabel("Position as text").inputValue();

  await button(page, "Analyse").click();
  await button(page, "Play from here").click();
  await agree(page, "Play");
  await expect(headline(page)).toHaveText("Your move, in the middle left board");
  await expect(marks(page)).toHaveCount(6);
  await expect(smallBoard(page, 5)).toHaveAccessibleName("centre board, won by X");
  expect(await stored(page)).toMatchObject({ start: position, opponent: "computer", you: ["x"] });
});

test("a proven value reads well, with or without its number of moves", async ({ page }) => {
  await page.goto(`/analysis?moves=${wonByX.join()}`);
  await expect(caption(page)).toHaveText("X has won");
  for (let step = 0; step < 7; step++) await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".cell-label")).toHaveText([
    /^(W\d+|Wins)$/,
    "Draw",
    /^(L\d+|Loses)$/,
    /^(L\d+|Loses)$/,
    /^(W\d+|Wins)$/,
  ]);
});

test("a link with an illegal move says why", async ({ page }) => {
  await page.goto("/analysis?moves=5-5,1-1");
  await expect(headline(page)).toHaveText("That cannot be shown");
  await page.getByRole("link", { name: "Start from an empty board" }).click();
  await expect(caption(page)).toHaveText("X to move: any open board");
});

test("on a phone the analysis board's tools are in reach, also beside variations", async ({ page }) => {
  await page.goto(`/analysis?position=${encodeURIComponent(onTheBrink)}&moves=3-9&ply=0`);
  await play(page, "3-7");
  await expect(button(page, "Main line")).toBeVisible();
  await expect(cell(page, "7-3")).toBeVisible();
  await expectControlsInReach(page);
});
