import type { Page } from "@playwright/test";
import { cutOffServer, startOnDevice } from "./device";
import { expect, expectAccessible, test } from "./fixtures";
import { button, marks, play } from "./player";
import { created, moved, script } from "./scripted";
import { commentary, link, spot } from "./student";

const name = (page: Page) => page.locator(".replies h2");
const rows = (page: Page) => page.locator(".replies li");
const row = (page: Page, words: string) => rows(page).filter({ hasText: words });

test("the explorer goes on by cells and rows, keeps its place, and ends at the analysis board", async ({ page }) => {
  await page.goto("/learn");
  await link(page, "Explore the openings").click();
  await expect(page.locator(".cell-label")).toHaveCount(81);
  await expect(rows(page)).toHaveCount(15);
  await expect(spot(page, "1-1")).toHaveText(await spot(page, "9-9").innerText());
  await expectAccessible(page);

  await play(page, "5-5");
  await row(page, "Corner reply").click();
  await expect(name(page)).toHaveText("Centre of the centre · Corner reply");
  await page.getByRole("combobox", { name: "Rules" }).selectOption("Most boards");
  await button(page, "Previous move").click();
  await expect(page).toHaveURL("/openings?moves=5-5,5-1&rules=most-boards&ply=1");

  await page.reload();
  await expect(name(page)).toHaveText("Centre of the centre");
  await page.goBack();
  await expect(page.getByRole("combobox")).toHaveValue("Ultimate");
  await expect(marks(page)).toHaveCount(2);

  await page.goto("/openings?moves=5-5,1-1");
  await expect(page.getByRole("main")).toContainText('Move 2 ("1-1") is illegal');
  await expect(button(page, "Try again")).toHaveCount(0);

  await page.goto("/openings?first=o&moves=1-2,2-1,1-3,3-1,1-4,4-1,1-7,7-1");
  await link(page, "Analyse this position").click();
  await expect(page).toHaveURL(/\/analysis/);
  await expect(spot(page, "1-2")).toHaveClass(/\bo\b/);

  await button(page, "Previous move").click();
  await link(page, "Openings").click();
  await expect(page).toHaveURL(/\/openings\?first=o&moves=1-2,.*,7-1&ply=7&/);
  await button(page, "Previous move").click();
  await link(page, "Back to the analysis").click();
  await expect(page).toHaveURL(/\/analysis.*ply=7/);
});

test("a line from the book joins the analysis that led there, unless the rules have changed", async ({ page }) => {
  await page.goto("/analysis?moves=5-5,5-1&ply=1");
  await play(page, "5-2");
  await expect(page).toHaveURL(/tree=/);
  const tree = new URL(page.url()).searchParams.get("tree");

  await link(page, "Openings").click();
  await expect(name(page)).toBeVisible();
  await play(page, "2-5");
  await expect(marks(page)).toHaveCount(3);
  const magnifier = link(page, "Analyse");
  await magnifier.click();
  await expect(page).toHaveURL(`/analysis?moves=5-5,5-2,2-5&tree=${tree}`);
  await expect(marks(page)).toHaveCount(3);
  await expect(page.getByRole("region", { name: "Variations" })).toHaveText("Main line1… 5-2");

  await page.goBack();
  await page.getByRole("combobox", { name: "Rules" }).selectOption("Most boards");
  await expect(magnifier).toHaveAttribute("href", "/analysis?rules=most-boards&moves=5-5,5-2,2-5");
});

test("with no server it shows the book, and my own games in any mirror image", async ({ page }) => {
  await cutOffServer(page);
  await startOnDevice(page);
  await play(page, "5-5", "5-9", "9-6");
  await expect(page.locator('[data-board="6"] .legal')).toHaveCount(9);

  await page.goto("/openings?moves=5-5,5-1");
  await expect(row(page, "Sent to a near edge")).toContainText(/You played it 1×\s*\d+%/);
  await expect(row(page, "You played")).toHaveCount(1);
});

test("a review leads to where the game left the book, with who played what", async ({ page }) => {
  const { others } = await (await page.request.get("/api/openings?moves=2-4,4-8,8-6")).json();
  const { move } = others[0];
  const givenUp = { ended: { result: "o", reason: "forfeit" } };
  const id = await script(page, [created(1), ...moved(["2-4", "4-8", "8-6", move]), givenUp]);

  await page.goto(`/review/${id}?moment=9`);
  await expect(commentary(page)).toContainText(`${move} broke new ground after 3 book moves.`);
  await commentary(page).getByRole("link", { name: "Side edge of an edge board" }).click();

  await expect(marks(page)).toHaveCount(3);
  await expect(row(page, move)).toContainText("You faced it 1×");
  await button(page, "Previous move").click();
  await expect(row(page, "8-6")).toContainText("You played it 1×");

  await page.getByRole("link", { name: "Back to the review" }).click();
  await expect(commentary(page)).toContainText("broke new ground");
});
