import { withoutDevice } from "./device";
import { expect, expectAccessible, test } from "./fixtures";
import { post } from "./members";
import { arrange, button, cell, headline, play, sitDown } from "./player";
import { letInToWin, onTheBrink, wonByX } from "./records";
import { created, moved, script } from "./scripted";
import {
  addressNow,
  caption,
  commentary,
  cutOff,
  enlargeText,
  expectControlsInReach,
  link,
  spot,
  verdict,
} from "./student";
import { doubleClickAcross } from "./taps";

const blunderReview = `/review?position=${encodeURIComponent(onTheBrink)}&moves=3-9,9-3&x=Christopher&o=Li`;

const blunder = "Christopher missed a win";

test("a review opens on the deciding move, lets the player try first, and ends with a habit", async ({ page }) => {
  await sitDown(page, { position: onTheBrink, names: ["Ada", "Ben"] }, ["3-9", "9-3"]);
  await link(page, "Review").click();
  await expect(headline(page)).toHaveText("The move that decided it");
  await expect(verdict(page)).toHaveText(/^(Ada|Ben) missed a win$/);
  await expect(commentary(page)).not.toContainText(/\d-\d/);
  await expect(page.locator(".lit-lines .x rect")).toHaveCount(3);
  await expect(page.locator(".cell[data-tone], .cell.threat")).toHaveCount(0);
  await expect(page.getByRole("slider")).toHaveAttribute("aria-valuetext", "Move 1: X 0%, O 100%");
  await expectAccessible(page);
  await button(page, "Why?").click();
  await expect(commentary(page)).toContainText("played 3-9.");

  await button(page, "Try again").click();
  await play(page, "3-7");
  await expect(verdict(page)).toHaveText("You missed a win");
  await expect(spot(page, "3-7")).toHaveAttribute("data-tone", "bad");
  await button(page, "Try again").click();
  await play(page, "3-3");
  await expect(verdict(page)).toHaveText("Well played");
  await button(page, "Show me").click();
  await expect(verdict(page)).toHaveText("This was better");
  await expect(page.locator(".winning-line.x")).toBeAttached();

  await button(page, "Next").click();
  await expect(verdict(page)).toHaveText("Look for your own chances");
  await expect(commentary(page)).toContainText("would have prevented one bad move");
  await expect(link(page, "Take the lesson")).toHaveAttribute("href", "/learn/winning");
  await expect(page.locator(".error-counts li")).toHaveText([/1 blunder/, /No mistakes/]);
  await expectAccessible(page);

  await button(page, "All moves").click();
  await expect(caption(page)).toHaveText("Move 1 of 2");
  await expect(commentary(page)).toContainText("Won → Lost");
  await expect(page.locator(".accuracy.o")).toContainText("100%");
  await page.keyboard.press("ArrowRight");
  await expect(verdict(page)).toHaveText("The best move");
});

test("Show me plays a mistake out, and the winner hears of their best moment", async ({ page }) => {
  await page.goto("/review?rules=classic&moves=1,5,9,3,7,4,8&x=Ada&o=Ben");
  await expect(verdict(page)).toHaveText("Ben allowed a fork");
  await expect(spot(page, "7")).toHaveClass(/threat/);
  await button(page, "Show me").click();
  await expect(spot(page, "7")).toHaveClass(/last/);

  await button(page, "Next moment").click();
  await expect(headline(page)).toHaveText("The best moment");
  await expect(verdict(page)).toHaveText("Ada made a fork");
  await expect(page.locator(".lit-lines .x")).toHaveCount(2);
});

test("a picture has a key, and its line is told a move at a time until a step is tapped", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await page.goto(letInToWin);
  await expect(verdict(page)).toHaveText("This move threw away Ada’s win");
  await expect(page.locator(".legend > span")).toHaveText(["X’s move", "Could follow", "O’s line"]);

  const steps = commentary(page).getByRole("listitem").getByRole("button");
  await button(page, "Show me").click();
  await expect(steps).toHaveText(["1 Ada sends Ben to the bottom right board.", "2 Ben wins the game."]);
  await expect(steps.last()).toHaveAttribute("aria-current", "step");
  await expect(page.locator(".winning-line.o")).toBeAttached();
  await expectAccessible(page);

  await steps.first().click();
  await page.clock.runFor(5000);
  await expect(steps.first()).toHaveAttribute("aria-current", "step");
  await expect(page.locator(".winning-line")).toHaveCount(0);
  await expectControlsInReach(page);
});

test("two moves and a perfect draw get no invented lesson, and a hostile name stays text", async ({ page }) => {
  await page.goto("/review?moves=5-5,5-1");
  await expect(verdict(page)).toHaveText("Not much to tell yet");
  await expect(link(page, "Take the lesson")).toBeHidden();

  await page.goto("/review?rules=classic&moves=5,1,9,3,2,8,7,4,6&moment=4");
  await expect(verdict(page)).toHaveText("No mistakes");
  await expect(caption(page)).toHaveText("A draw");

  const name = encodeURIComponent(`<img src=x>${"w".repeat(500)}`);
  await page.goto(`/review?rules=classic&moves=1,5,9,3,7&o=${name}`);
  await expect(verdict(page)).toHaveText("<img src=x>… allowed a fork");
  await expect(headline(page)).toHaveText("The turning point");
});

test("a forfeit in a won position is told as that, and a reload asks for no second review", async ({ page }) => {
  await withoutDevice(page);
  const id = await script(page, [created(3), ...moved(wonByX.slice(0, -1))]);
  await post(page, `/games/${id}/forfeit`);
  await page.goto(`/review/${id}`);
  const nextMoment = button(page, "Next moment");
  await expect(nextMoment).toBeVisible();
  while (await nextMoment.isEnabled()) await nextMoment.click();

  await expect(verdict(page)).toHaveText("You gave up too soon");
  await expect(caption(page)).toHaveText("You forfeited");

  await page.route("**/api/review", (route) => route.abort());
  await page.reload();
  await expect(verdict(page)).toHaveText("You gave up too soon");
});

test("two names that would be cut to the same give way to the marks", async ({ page }) => {
  await page.goto("/review?rules=classic&moves=1,5,9,3,7,4,8&x=Christopher Adams&o=Christopher Brown");
  await expect(verdict(page)).toHaveText("O allowed a fork");
});

test("a hint gives the idea and then the move, and goes when a move is made", async ({ page }) => {
  await sitDown(page, { opponent: "computer", position: onTheBrink });
  await expect(headline(page)).toHaveText("Your move, in the top right board");
  const hint = page.getByRole("region", { name: "Hint" });
  await button(page, "Hint").click();
  await expect(hint).toBeVisible();
  await expect(hint).not.toContainText("3-3");
  await expect(page.locator(".cell[data-tone]")).toHaveCount(0);
  await button(page, "Show the move").click();
  await expect(hint).toContainText("This move wins the game.");
  await expect(cell(page, "3-3")).toHaveAttribute("data-tone", "hint");
  await expectAccessible(page);
  await play(page, "3-3");
  await expect(hint).toBeHidden();
});

test("an online game has no hint or review until it is over", async ({ page, newVisitor }) => {
  const { id } = await arrange(page, { opponent: "friend" });
  const friend = await newVisitor();
  await friend.request.post("/api/guests", { data: {} });
  await friend.request.post(`/api/games/${id}/join`, { data: {} });
  await page.goto(`/game/${id}`);
  await play(page, "5-5");
  await expect(button(page, "Hint")).toBeHidden();
  await expect(link(page, "Review")).toBeHidden();
  await friend.goto(`/review/${id}`);
  await expect(headline(friend)).toHaveText("That cannot be shown");

  await friend.request.post(`/api/games/${id}/forfeit`, { data: {} });
  await expect(link(page, "Review")).toBeVisible();
});

test("a review keeps its move and its second try through a reload and Back", async ({ page }) => {
  await page.goto(blunderReview);
  await button(page, "Next moment").click();
  await button(page, "All moves").click();
  await link(page, "Analyse this position").click();
  await expect(headline(page)).toHaveText("Analysis");
  await page.goBack();
  await expect(verdict(page)).toHaveText(blunder);

  await button(page, "Try again").click();
  await expect(page).toHaveURL(/retry/);
  await page.reload();
  await expect(verdict(page)).toHaveText("Find a better move");
  await expect(page.locator(".accuracy.x")).toContainText("Christopher");
});

test("a move that the game does not have opens the review's story", async ({ page }) => {
  await page.goto(`${blunderReview}&ply=99&view=retry`);
  await expect(verdict(page)).toHaveText(blunder);
});

test("on a phone the review's buttons are in reach, however much the coach says", async ({ page }) => {
  for (const place of ["ply=1", "moment=1"]) {
    await page.goto(`${blunderReview}&${place}`);
    await expect(button(page, "Better move")).toBeVisible();
    await expectControlsInReach(page);
  }
});

test("with big text the accuracy stays clear of the graph", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`${blunderReview}&ply=1`);
  await expect(page.locator(".accuracy.o")).toContainText("100%");
  await enlargeText(page, 1.5);

  const edges = (selector: string) =>
    page.locator(selector).evaluateAll((elements) => elements.map((element) => element.getBoundingClientRect()));
  const [graph] = await edges(".chances");
  const figures = await edges(".accuracy :is(b, small)");
  expect(Math.max(...figures.map(({ right }) => right))).toBeLessThanOrEqual(graph?.left ?? 0);
});

test("a review and its second try say when they fail, and go on when the server is back", async ({ page }) => {
  await withoutDevice(page);
  let reconnect = await cutOff(page, "**/api/review");
  await page.goto(`${blunderReview}&ply=1`);
  await expect(verdict(page)).toHaveText("The review was cut short");
  await expect(button(page, "Try again")).toBeVisible();
  await reconnect();
  await expect(verdict(page)).toHaveText(blunder);

  reconnect = await cutOff(page, "**/api/scene");
  await button(page, "Try again").click();
  await expect(page.getByRole("alert")).toContainText("The position could not be loaded.");
  await reconnect();
  await expect(verdict(page)).toHaveText("Find a better move");
});

test("a double tap opens the second try and leaves it open, while quick steps all count", async ({ page }) => {
  await page.goto(`${blunderReview}&ply=1`);
  await doubleClickAcross(button(page, "Try again"), () => button(page, "Show me").waitFor());
  expect(await addressNow(page)).toContain("view=retry");

  await button(page, "Show me").click();
  await button(page, "First position").click();
  await button(page, "Next move").dblclick();
  await expect(caption(page)).toHaveText("Move 2 of 2");
});

test("a review leads back to its moves, and Back finds it without asking again", async ({ page }) => {
  await withoutDevice(page);
  await page.goto(blunderReview);
  await expect(verdict(page)).toHaveText(blunder);
  await cutOff(page, "**/api/review");

  await link(page, "Analyse").click();
  await expect(headline(page)).toHaveText("Analysis");
  await expect(page).toHaveURL(/moves=3-9,9-3/);
  await page.goBack();
  await expect(verdict(page)).toHaveText(blunder);
});

test("the keyboard stays on the screen when the control that it used goes", async ({ page }) => {
  await page.goto(blunderReview);
  await button(page, "Next moment").click();
  await button(page, "All moves").press("Enter");
  await expect(page.getByRole("main")).toBeFocused();
  await button(page, "Try again").press("Enter");
  await expect(page.locator(".cell.legal:focus")).toBeVisible();

  await sitDown(page, { opponent: "computer", position: onTheBrink });
  await button(page, "Hint").press("Enter");
  await button(page, "Show the move").press("Enter");
  await expect(page.locator(".cell.legal:focus")).toBeVisible();
});
