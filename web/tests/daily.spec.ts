import type { Page } from "@playwright/test";
import { coloursShared } from "./browsers/inside/sharedPicture";
import { setHidden } from "./device";
import { expect, test } from "./fixtures";
import { button, headline, play } from "./player";
import { expectToBeSet, fetchPuzzle, rightMoves } from "./solver";
import { commentary, darkPhone, expectControlsInReach, link, verdict } from "./student";

test.use(darkPhone);

/** Gives the way to put the player in a time zone, at an instant. */
async function traveller(page: Page) {
  const browser = await page.context().newCDPSession(page);

  return async (timezoneId: string, instant: string) => {
    await browser.send("Emulation.setTimezoneOverride", { timezoneId });
    await page.clock.setFixedTime(instant);
  };
}

async function solveDaily(page: Page, day: string) {
  const puzzle = await fetchPuzzle(page, `daily?day=${day}`);
  await page.goto("/puzzles/daily");
  await expectToBeSet(page, puzzle);
  await play(page, ...rightMoves(puzzle));
}

test("the puzzle of the day goes by the player's calendar, and a journey neither breaks nor doubles the streak", async ({
  page,
}) => {
  const goTo = await traveller(page);

  await goTo("Pacific/Honolulu", "2027-03-02T08:00Z");
  await solveDaily(page, "2027-03-01");
  await expect(commentary(page)).toContainText("Today’s puzzle is done.");

  // The flight takes six hours, and crosses the date line: it skips 2 March.
  await goTo("Pacific/Auckland", "2027-03-02T14:00Z");
  await solveDaily(page, "2027-03-03");
  await expect(commentary(page)).toContainText("2 days running");

  // Back in Honolulu, that date comes a second time.
  await goTo("Pacific/Honolulu", "2027-03-03T20:00Z");
  await page.goto("/puzzles/daily");
  await expect(verdict(page)).toHaveText("Solved!");
  await expect(commentary(page)).toContainText("2 days running");

  // The page stays open overnight.
  await page.clock.setFixedTime("2027-03-04T20:00Z");
  await setHidden(page, false);
  const next = await fetchPuzzle(page, "daily?day=2027-03-04");
  await expectToBeSet(page, next);
  await expect(link(page, "Daily")).toBeVisible();
});

test("solved from a friend's link, it shows as done and is shared without its solution", async ({ page }) => {
  const goTo = await traveller(page);
  await goTo("Europe/London", "2027-03-01T12:00Z");
  const puzzle = await fetchPuzzle(page, "daily?day=2027-03-01");

  await page.goto(`/puzzles/${puzzle.id}`);
  await expect(headline(page)).toHaveText("Puzzle of the day");
  await button(page, "Show solution").click();
  await expect(commentary(page)).toContainText("Play it yourself, and the day counts.");
  await expect(button(page, "Share")).toHaveCount(0);
  await button(page, "Play it yourself").click();
  await play(page, ...rightMoves(puzzle));

  await link(page, "Daily, solved today").click();
  await expect(page).toHaveURL(/puzzles\/daily/);
  await expect(verdict(page)).toHaveText("Solved!");
  await expectControlsInReach(page);

  await button(page, "Share").click();
  await expect(page.getByRole("dialog").getByRole("textbox")).toHaveValue(new RegExp(`/puzzles/${puzzle.id}$`));

  const EMPTY_AND_LIT = "255,253,248";
  await expect
    .poll(() => page.evaluate(coloursShared, cellInPicture(puzzle.solution[0].move)))
    .toEqual([EMPTY_AND_LIT]);
});

/** The box in which a shared picture has the mark of a move. */
function cellInPicture(move: string): number[] {
  const [board = 0, cell = 0] = move.split("-").map((place) => Number(place) - 1);
  const left = 105 + 313 * (board % 3) + 92 * (cell % 3);
  const top = 285 + 313 * Math.floor(board / 3) + 92 * Math.floor(cell / 3);
  return [left, top, 60, 60];
}
