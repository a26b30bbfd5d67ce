// The sheet with which a game ends.
import type { Page } from "@playwright/test";
import { withoutDevice } from "./device";
import { expect, expectAccessible, test } from "./fixtures";
import { meet } from "./meeting";
import { agree, button, detail, headline, legalCells, play, sitDown, stored } from "./player";
import { deadlocked, wonByO, wonByX } from "./records";
import { created, moved, script } from "./scripted";
import { hold } from "./student";

const sheet = (page: Page) => page.getByRole("region", { name: "Result" });
const mainButton = (page: Page) => page.locator(".button.primary:visible");
const figures = (page: Page) => sheet(page).getByRole("listitem");
const bestMoment = (page: Page) => page.locator(".best-moment");
const reviewLink = (page: Page) => sheet(page).getByRole("link", { name: "Review" });

test("on a small phone a win shows the whole board and sheet, and leads to the next opponent", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto(`/game/${await script(page, [created(3), ...moved(wonByX.slice(0, -1))])}`);
  await play(page, ...wonByX.slice(-1));

  await expect(headline(page)).toHaveText("You beat Squirrel!");
  await expect(figures(page).first()).toHaveText("1 – 0 Series");
  for (const part of [page.getByRole("application"), sheet(page)]) await expect(part).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  await expect(mainButton(page)).toHaveText("Play Otter, level 4");
  await mainButton(page).click();
  await expect(legalCells(page).first()).toBeVisible();
  await expect(page.getByRole("list", { name: "Players" })).toContainText("Otter");
});

test("the sheet does not wait for the best moment, nor move when it comes", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await withoutDevice(page);
  const release = await hold(page, "**/api/review");
  await page.goto(`/game/${await script(page, [created(10), ...moved(wonByX)])}`);

  // There is no level above the one that was beaten.
  await expect(mainButton(page)).toHaveText("Play again");
  await expect(button(page, "Share")).toBeVisible();
  const before = await sheet(page).boundingBox();

  release();
  await expect(bestMoment(page)).toHaveText(/^Your best moment You\w* \w/);
  expect(await sheet(page).boundingBox()).toEqual(before);
});

test("a loss with no best moment is given none, and the main button tries again", async ({ page }) => {
  await page.goto(`/game/${await script(page, [created(5), ...moved(wonByO)])}`);
  await reviewLink(page).click();
  await expect(page.getByText(/^1 of \d$/)).toBeVisible();
  await page.goBack();

  await expect(button(page, "Share")).toBeVisible();
  await expect(headline(page)).toHaveText("Fox wins");
  await expect(figures(page).first()).toHaveText("0 – 1 Series");
  await expect(sheet(page).getByRole("img", { name: /^Star/ })).toHaveCount(0);
  await expect(bestMoment(page)).toBeHidden();

  await expect(mainButton(page)).toHaveText("Try again");
  await mainButton(page).click();
  await expect(legalCells(page)).toHaveCount(81);
  expect((await stored(page)).players.o?.level).toBe(5);
});

test("two at one screen get New game at once, and a hostile name stays text", async ({ page }) => {
  await sitDown(page, { rules: "classic", names: ["\u202E<img src=x>", "Ben"] }, [..."1425"]);
  await play(page, "3");
  await expect(headline(page)).toHaveText("<img src=x> wins!");
  await expect(figures(page)).toHaveText(["1 – 0 Series", "5 Moves"]);

  await expect(mainButton(page)).toHaveText("New game");
  await mainButton(page).click();
  await expect(legalCells(page)).toHaveCount(9);
});

test("a draw counts for neither, and a game with no move has no review", async ({ page }) => {
  await sitDown(page, {}, deadlocked);
  await button(page, "Call it a draw").click();
  await expect(headline(page)).toHaveText("A draw");
  await expect(figures(page).first()).toHaveText("0 – 0 Series");
  await expect(reviewLink(page)).toBeVisible();

  await mainButton(page).click();
  await button(page, "Forfeit").click();
  await agree(page, "Player 1");
  await expect(detail(page)).toHaveText("Player 1 forfeited");
  await expect(reviewLink(page)).toBeHidden();
});

test("online, an offer of a rematch takes the main button's place, and a spectator has none", async ({
  page: ada,
  newVisitor,
}) => {
  const [ben, spectator] = [await newVisitor(), await newVisitor()];
  await meet(ada, ben, { rules: "classic" });
  await spectator.goto(ada.url());
  for (const [ply, move] of [..."14253"].entries()) await play(ply % 2 === 0 ? ada : ben, move);

  await expect(headline(spectator)).toHaveText("Ada wins!");
  await expect(mainButton(spectator)).toHaveText("Start a game");
  await expect(figures(ben).first()).toHaveText("0 – 1 Series");

  await button(ben, "Rematch").click();
  await expect(sheet(ada)).toContainText("Ben wants a rematch");
  await expect(mainButton(ada)).toHaveText("Accept");
});
