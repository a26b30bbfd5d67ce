import { withoutDevice } from "./device";
import { expect, expectAccessible, test } from "./fixtures";
import { agree, button, cell, headline, marks, play, smallBoard, stored } from "./player";
import { onTheBrink, wonByX } from "./records";
import { caption, cutOff, expectControlsInReach, link, tab } from "./student";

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

  await expect(page).toHaveURL(/moves=3-9,9-3&.*ply=1/);
  await button(page, "Share").click();
  await expect(page).toHaveURL(/\/studies\/\w+\?moves=3-9,9-3&ply=1$/);
  await expect(page.getByLabel("Link")).toHaveValue(page.url());
  await page.reload();
  await expect(caption(page)).toHaveText("O to move: bottom right board");
  await page.getByLabel("Show the engine’s values").uncheck();
  await expect(page.locator(".cell-label")).toHaveCount(0);
});

test("the analysis of a position that was left does not end that of the next, even if it comes later", async ({
  page,
}) => {
  await page.addInitScript(() => {
    const { arrayBuffer } = Request.prototype;
    const first = Promise.withResolvers<void>();

    Request.prototype.arrayBuffer = async function () {
      const body = await arrayBuffer.call(this);
      if (!this.url.endsWith("/api/analysis")) return body;

      // The first request is held until the second has passed.
      const isFirst = !("isHeld" in window);
      Object.assign(window, { isHeld: true });
      if (isFirst) await first.promise;
      else first.resolve();
      return body;
    };
  });
  await page.route("**/api/analysis", (route) => route.abort());
  await page.goto("/analysis?moves=5-5");
  await page.waitForFunction(() => "isHeld" in window);

  await play(page, "5-9");
  await expect(page.locator(".cell-label")).toHaveCount(9);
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

test("the editor keeps its position through a reload and Back, and leads back to where it began", async ({ page }) => {
  await page.goto("/analysis?moves=5-5");
  await expect(caption(page)).toHaveText("O to move: centre board");
  await button(page, "Set up").click();
  await page.getByRole("combobox", { name: "Game" }).selectOption("Most boards");
  await cell(page, "1-1").click();
  await expect(page).toHaveURL(/draft=most-boards\+x/);

  await page.reload();
  await expect(marks(page)).toHaveCount(2);
  await expect(page.getByRole("combobox", { name: "Game" })).toHaveValue("Most boards");
  await cell(page, "1-1").click();
  await page.getByRole("radio", { name: "X" }).check();
  await button(page, "Analyse").click();
  await expect(headline(page)).toHaveText("Analysis");

  await page.goBack();
  await expect(cell(page, "1-1")).toHaveAccessibleName("1-1, top left, O");
  await link(page, "Back to the analysis").click();
  await expect(caption(page)).toHaveText("O to move: centre board");
  await expect(marks(page)).toHaveCount(1);
});

test("the editor shows a position however the server accepts it: in capitals, or with more spaces", async ({
  page,
}) => {
  await page.goto("/editor");
  const typed = `  ${onTheBrink.toUpperCase().replaceAll(" ", "  ")} `;
  await page.getByLabel("Position as text").fill(typed);
  await expect(page.getByRole("status")).toHaveText("This position is ready to analyse.");
  await expect(marks(page)).toHaveCount(16);
  await expect(smallBoard(page, 1)).toHaveAccessibleName("top left board, won by X");
  await expect(page.getByLabel("Play in")).toHaveValue("The top right board");
  await expect(page.getByLabel("Position as text")).toHaveValue(typed);
});

test("the editor keeps what was typed while the server is away", async ({ page }) => {
  await withoutDevice(page);
  await page.goto("/editor");
  await expect(button(page, "Analyse")).toBeEnabled();
  const reconnect = await cutOff(page, "**/api/scene");
  await page.getByLabel("Position as text").fill(onTheBrink);
  await expect(page.getByRole("main")).toContainText("cannot be reached");
  await expect(button(page, "Try again")).toBeVisible();

  await reconnect();
  await expect(button(page, "Analyse")).toBeEnabled();
  await expect(page.getByLabel("Position as text")).toHaveValue(onTheBrink);
});

test("on a phone the analysis board's tools are in reach, also beside variations", async ({ page }) => {
  await page.goto(`/analysis?position=${encodeURIComponent(onTheBrink)}&moves=3-9&ply=0`);
  await play(page, "3-7");
  await expect(button(page, "Main line")).toBeVisible();
  await expect(cell(page, "7-3")).toBeVisible();
  await expectControlsInReach(page);
});

test("the editor's text can be emptied, or name a board that there is not", async ({ page }) => {
  await page.goto("/editor");
  for (const typed of ["", onTheBrink.replace(/3$/, "42")]) {
    await page.getByLabel("Position as text").fill(typed);
    await expect(page.getByRole("status")).toContainText("Not a position");
    await expect(page.getByLabel("Position as text")).toHaveValue(typed);
  }
});

test("the analysis board keeps its moves while the server is away, and when its own tab is opened", async ({
  page,
}) => {
  await withoutDevice(page);
  await page.goto("/analysis");
  await play(page, "5-5");
  await expect(cell(page, "5-1")).toHaveText(/%/);
  const reconnect = await cutOff(page, "**/api/{scene,analysis}");
  await play(page, "5-1");
  await expect(page.getByRole("alert")).toContainText("could not be analysed");
  await expectControlsInReach(page);

  await reconnect();
  await page.setViewportSize({ width: 1280, height: 720 });
  await play(page, "1-4");
  await tab(page, "Analyse").click();
  await expect(caption(page)).toHaveText("X to move: any open board");
  await page.goBack();
  await expect(marks(page)).toHaveCount(3);
});

test("two quick taps on a cell of the editor make an O", async ({ page }) => {
  await page.goto("/editor");
  await cell(page, "5-5").dblclick();
  await expect(cell(page, "5-5")).toHaveAccessibleName("5-5, centre, O");
});

test("Back undoes what wipes the editor's board", async ({ page }) => {
  await page.goto("/editor");
  await cell(page, "9-1").click();
  const clear = () => button(page, "Clear the board").click();
  const chooseClassic = () => page.getByRole("combobox", { name: "Game" }).selectOption("Classic");

  for (const wipe of [clear, chooseClassic]) {
    await wipe();
    await expect(marks(page)).toHaveCount(0);
    await page.goBack();
    await expect(marks(page)).toHaveAttribute("data-move", "9-1");
  }
});
