// The guide in a first game.
import type { Page } from "@playwright/test";
import { startOnDevice, withoutDevice } from "./device";
import { expect, expectAccessible, test } from "./fixtures";
import { agree, arrange, button, cell, legalCells, marks, play, sitDown } from "./player";

const guide = (page: Page) => page.getByRole("region", { name: "Guide" });
const arrows = (page: Page) => page.locator(".arrows g");

/** The page has found out whether its visitor is new, and they are not. */
async function expectNoGuide(page: Page) {
  await expect.poll(() => page.evaluate(() => localStorage.getItem("ninefold.guidedGame"))).toBe('"none"');
  await expect(legalCells(page)).toHaveCount(81);
  await expect(guide(page).or(arrows(page))).toHaveCount(0);
}

test("a first game shows where a cell sends, and later a free move, and the next game does not", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await startOnDevice(page);
  await expect(guide(page)).toContainText("Your cell picks their board");
  await expect(guide(page)).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  const buttonWithGuide = await button(page, "Forfeit").boundingBox();

  await cell(page, "5-1").hover();
  await expect(guide(page)).toContainText("A top left cell sends them to the top left board.");
  await expect(arrows(page)).toHaveCount(1);

  await play(page, "5-1");
  await page.reload();
  await expect(guide(page)).toContainText("They took a top left cell, so you play in the top left board.");
  await play(page, "1-5");
  await expect(guide(page)).toContainText("Three boards in a row win the game.");
  await play(page, "5-2");
  await expect(guide(page).or(arrows(page))).toHaveCount(0);
  expect(await button(page, "Forfeit").boundingBox()).toEqual(buttonWithGuide);

  await play(page, "2-5", "5-3", "3-5");
  await expect(guide(page)).toContainText("You have a free move");
  await expect(arrows(page)).toHaveCount(1);
  await play(page, "9-5");
  await expect(guide(page)).toBeHidden();

  await button(page, "New game").click();
  await agree(page, "New game");
  await expectNoGuide(page);
});

test("when the computer begins, its move is explained first", async ({ page }) => {
  await startOnDevice(page, { opponent: "computer", first: "o" });
  await expect(guide(page)).toContainText("Their cell picks your board");
  await expect(arrows(page)).toHaveClass("o");

  await legalCells(page).first().click();
  await expect(marks(page)).toHaveCount(3);
  await expect(guide(page)).toContainText("Your cell picks their board");
  await expect(arrows(page)).toHaveClass("x");
});

test("it outlasts a game that is left unplayed, but not being skipped", async ({ page }) => {
  await startOnDevice(page);
  await expect(guide(page)).toBeVisible();
  const firstAddress = page.url();
  await button(page, "New game").click();
  await expect(page).not.toHaveURL(firstAddress);

  await button(page, "Skip").click();
  await page.reload();
  await expectNoGuide(page);
});

test("someone who has played gets no guide", async ({ page }) => {
  await arrange(page, {}, ["5-5"]);
  await sitDown(page);
  await expectNoGuide(page);
});

test("someone who has done a lesson gets no guide", async ({ page }) => {
  await withoutDevice(page);
  const { id } = await arrange(page, {});
  await page.request.post("/api/me/facts", { data: { facts: [{ kind: "lesson", id: "send", steps: 1 }] } });
  await page.goto(`/game/${id}`);
  await expectNoGuide(page);
});
