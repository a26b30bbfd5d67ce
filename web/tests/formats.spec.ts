// What a browser kept with an earlier release still counts.
import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures";
import { button, legalCells, stored } from "./player";
import { tab } from "./student";

for (const format of [1, 2]) {
  test(`the settings and the progress of format ${format} open whole`, async ({ page }) => {
    const kept = JSON.parse(readFileSync(`../crates/ninefold/tests/fixtures/format-${format}/browser.json`, "utf8"));
    await page.goto("/");
    await page.evaluate((kept) => Object.assign(localStorage, kept), kept);

    await page.goto("/learn");
    await expect(page.getByText(/^1 of \d+ lessons done$/)).toBeVisible();
    await tab(page, "Puzzles").click();
    const { rating } = JSON.parse(kept["ninefold.puzzleRating"]);
    await expect(page.locator(".puzzle-rating b")).toHaveText(String(Math.round(rating)));

    await button(page, "Settings").click();
    await expect(page.getByLabel("Dark")).toBeChecked();
    await expect(page.getByRole("combobox", { name: "Music" })).toHaveValue("lanterns");
    await expect(page.getByLabel("Volume of music")).toHaveValue("0.2");
    await expect(page.getByLabel("Volume of sounds")).toHaveValue("0.9");

    await page.goto("/");
    await button(page, "Play").click();
    await expect(legalCells(page)).toHaveCount(9);
    expect(await stored(page)).toMatchObject({
      opponent: "local",
      rules: "classic",
      first: "o",
      clock: { seconds: 600, increment: 5 },
      players: { o: { name: "Zoë" }, x: { name: "Ben" } },
    });
  });
}
