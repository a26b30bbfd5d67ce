// A double tap is one tap, and a dialog closes when it should.
import { expect, test } from "./fixtures";
import { button, cell, legalCells, marks, sitDown } from "./player";
import { doubleClickAcross, fingerOn, middleOf } from "./taps";

const OUTSIDE = { x: 20, y: 100 };

test("the second half of a double click does not close the dialog that the first opened", async ({ page }) => {
  const dialog = page.getByRole("dialog");
  await page.goto("/");

  await doubleClickAcross(button(page, "Settings"), () => dialog.waitFor());
  await expect(dialog).toBeVisible();
  await expect(button(page, "Close")).toBeFocused();

  await page.mouse.click(OUTSIDE.x, OUTSIDE.y);
  await expect(dialog).toBeHidden();
});

test("a drag out of a dialog leaves it open", async ({ page }) => {
  await page.goto("/");
  await button(page, "Settings").click();

  await page.getByRole("heading", { name: "Settings" }).hover();
  await page.mouse.down();
  await page.mouse.move(OUTSIDE.x, OUTSIDE.y);
  await page.mouse.up();

  await expect(page.getByRole("dialog")).toBeVisible();
});

test.describe("on a touch screen", () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test("a quick second tap nearby is ignored, and a later one is not", async ({ page }) => {
    const dialog = page.getByRole("dialog");
    await page.goto("/");
    const tap = await fingerOn(page);
    const settings = await middleOf(button(page, "Settings"));

    await tap(settings, { after: 0 });
    await expect(dialog).toBeVisible();
    await tap({ x: settings.x - 12, y: settings.y + 9 }, { after: 250 });
    await expect(button(page, "Close")).toBeFocused();

    await tap(settings, { after: 700 });
    await expect(dialog).toBeHidden();
  });

  test("quick taps on neighbouring cells, on a step button and on keys all count", async ({ page }) => {
    await sitDown(page);
    const tap = await fingerOn(page);

    for (const move of ["5-5", "5-4", "4-6"]) {
      await tap(await middleOf(cell(page, move).and(legalCells(page))), { after: 150 });
    }
    await expect(marks(page)).toHaveCount(3);
    await expect(legalCells(page)).toHaveCount(9);

    const previous = await middleOf(button(page, "Previous move"));
    for (const left of [2, 1, 0]) {
      await tap(previous, { after: 150 });
      await expect(marks(page)).toHaveCount(left);
    }

    await button(page, "Next move").press("Enter");
    await button(page, "Next move").press("Enter");
    await expect(marks(page)).toHaveCount(2);
  });
});
