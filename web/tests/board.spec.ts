import { expect, test } from "./fixtures";
import { button, cell, detail, headline, legalCells, marks, play, sitDown, smallBoard, stored } from "./player";
import { deadlocked, wonByX } from "./records";

test("the board in play is lit, and a wrong click says why and costs nothing", async ({ page }) => {
  await sitDown(page, {}, ["5-3"]);
  await expect(page.locator(".lit")).toHaveAttribute("data-board", "3");
  await expect(headline(page)).toHaveText("Player 2 to move: top right board");
  await cell(page, "1-1").click({ force: true });
  await expect(detail(page)).toHaveText("Not there: play in the top right board");
  await cell(page, "5-3").click({ force: true });
  await expect(detail(page)).toHaveText("That cell is taken");
  expect((await stored(page)).moves).toEqual(["5-3"]);
});

test("pointing at a cell shows where it sends the opponent, or that it frees them", async ({ page }) => {
  await sitDown(page, {}, wonByX.slice(0, 38));
  await cell(page, "6-3").hover();
  await expect(page.locator(".next")).toHaveAttribute("data-board", "3");
  await expect(detail(page)).toHaveText("6-3 sends Player 2 to the top right");
  await cell(page, "6-5").focus();
  await expect(detail(page)).toHaveText("6-5 gives Player 2 a free move");
  await expect(page.locator(".next")).toHaveCount(6);
});

test("a won board closes, except under open-boards", async ({ page }) => {
  const untilSentToWonBoard = wonByX.slice(0, 43);
  await sitDown(page, {}, untilSentToWonBoard);
  await expect(smallBoard(page, 1)).toHaveAccessibleName("top left board, won by O");
  await cell(page, "1-2").click({ force: true });
  await expect(detail(page)).toHaveText("The top left board is finished");

  await sitDown(page, { rules: "open-boards" }, untilSentToWonBoard);
  await expect(smallBoard(page, 1)).toHaveAccessibleName("top left board, won by O, in play");
  await play(page, "1-2");
  await expect(cell(page, "1-2")).toHaveClass(/\bo\b/);
});

test("my mark appears before the next frame, and the computer's no sooner than half a second", async ({ page }) => {
  await sitDown(page, { opponent: "computer", level: 1 });
  const seen = await cell(page, "5-5").evaluate(async (target: HTMLElement) => {
    const frame = () => new Promise(requestAnimationFrame);
    const clicked = performance.now();
    target.click();
    await frame();
    const mine = target.classList.contains("x");
    while (!document.querySelector(".cell.o")) await frame();
    return { mine, answerAfter: performance.now() - clicked };
  });
  expect(seen.mine).toBe(true);
  expect(seen.answerAfter).toBeGreaterThan(490);
});

test("when no line is possible, the page says so and offers to end there", async ({ page }) => {
  await sitDown(page, {}, deadlocked);
  await expect(page.getByRole("group", { name: "drawn" })).toHaveClass(/\bdraw\b/);
  await expect(page.getByRole("alert")).toHaveText("No one can make a line now");
  await button(page, "Call it a draw").click();
  await expect(headline(page)).toHaveText("A draw");
  await expect(detail(page)).toHaveText("No line was possible any more");
});

test("with one cell left, no draw is offered", async ({ page }) => {
  await sitDown(page, { rules: "classic" }, [..."15928736"]);
  await expect(legalCells(page)).toHaveCount(1);
  expect((await stored(page)).dead).toBe(true);
  await expect(button(page, "Call it a draw")).toBeHidden();
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("cells are 40 px or more, nothing shifts as the game goes on, and the final board keeps its size", async ({
    page,
  }) => {
    await sitDown(page, {}, wonByX.slice(0, -2));
    const tap = (move = "") => cell(page, move).and(legalCells(page)).tap();
    const boxes = () => Promise.all([cell(page, "9-9").boundingBox(), page.locator(".actions").boundingBox()]);
    const before = await boxes();
    expect(before[0]?.width).toBeGreaterThanOrEqual(40);

    await tap(wonByX.at(-2));
    await expect(headline(page)).toContainText("Player 1 to move");
    expect(await boxes()).toEqual(before);

    // The status line moves into the result, and the board rises by its height.
    await tap(wonByX.at(-1));
    await expect(headline(page)).toHaveText("Player 1 wins!");
    expect(await cell(page, "9-9").boundingBox()).toEqual({ ...before[0], y: expect.any(Number) });
    await expect(page.getByRole("application")).toBeInViewport({ ratio: 1 });
  });

  test("a setting makes the first tap preview and the second play", async ({ page }) => {
    await sitDown(page);
    await button(page, "Settings").tap();
    await page.getByLabel("Tap twice to move").tap();
    await button(page, "Close").tap();
    await cell(page, "5-3").tap();
    await cell(page, "5-1").tap();
    await expect(detail(page)).toHaveText("5-1 sends Player 2 to the top left");
    await expect(marks(page)).toHaveCount(0);
    await cell(page, "5-1").tap();
    await expect(marks(page)).toHaveAttribute("data-move", "5-1");
  });
});

test("the board, the turn and the timer are in view at every size", async ({ page }) => {
  await sitDown(page, { names: ["W".repeat(40), "M".repeat(40)] }, wonByX.slice(0, 30));
  const sizes = [
    [360, 640],
    [390, 844],
    [820, 1180],
    [1280, 720],
    [844, 390],
    [640, 360],
  ];
  for (const [width = 0, height = 0] of sizes) {
    await page.setViewportSize({ width, height });
    for (const part of [
      page.getByRole("application"),
      headline(page),
      page.getByLabel("Game time"),
      button(page, "Forfeit"),
    ]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
  }
});

test("a page is silent until a move is made, and winning a board sounds different", async ({ page }) => {
  await page.addInitScript(() => {
    const start = AudioScheduledSourceNode.prototype.start;
    AudioScheduledSourceNode.prototype.start = function (when) {
      performance.mark("note");
      start.call(this, when);
    };
  });
  const notes = () => page.evaluate(() => performance.getEntriesByName("note").length);
  await sitDown(page, {}, wonByX.slice(0, 23));
  await headline(page).click();
  expect(await notes()).toBe(0);

  // The browser takes a moment to allow sound, and drops what comes sooner.
  await expect(async () => {
    await cell(page, "5-5").click({ force: true });
    expect(await notes()).toBeGreaterThan(0);
  }).toPass();
  const beforeMove = await notes();
  await play(page, "1-7");
  const beforeWin = await notes();
  await play(page, "7-9");
  expect(beforeWin - beforeMove).toBeGreaterThan(0);
  expect((await notes()) - beforeWin).toBeGreaterThan(beforeWin - beforeMove);
});
