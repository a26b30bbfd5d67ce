import { expect, expectAccessible, test } from "./fixtures";
import { button, headline, play, sitDown } from "./player";
import { wonByX } from "./records";

const looks = [
  { colorScheme: "light", viewport: { width: 1280, height: 720 } },
  { colorScheme: "dark", viewport: { width: 390, height: 844 } },
] as const;

for (const look of looks) {
  test.describe(`${look.colorScheme}, ${look.viewport.width} px wide`, () => {
    test.use(look);

    test("axe finds nothing on the start screen, in the settings or in the rules", async ({ page }) => {
      await page.goto("/");
      await page.getByText("Name, mark and first move").click();
      await expectAccessible(page);
      await button(page, "Settings").click();
      await expectAccessible(page);
      await page.keyboard.press("Escape");
      await page.getByRole("link", { name: "Learn the rules" }).click();
      await expect(headline(page)).toHaveText("How to play");
      await expectAccessible(page);
    });

    test("axe finds nothing in a game, at its end or in the list of games", async ({ page }) => {
      await sitDown(page, {}, wonByX.slice(0, -1));
      await expectAccessible(page);
      await play(page, ...wonByX.slice(-1));
      await expect(page.getByRole("status")).toHaveText(
        "Player 1 won the top right with 3-5. Player 1 wins! Three boards in a line.",
      );
      await expectAccessible(page);
      await page.getByRole("link", { name: "My games" }).click();
      await expect(page.getByRole("link", { name: "Replay" })).toBeVisible();
      await expectAccessible(page);
    });
  });
}

test("nothing moves for those who ask for reduced motion", async ({ page }) => {
  const animations = () =>
    page.locator(".cell.last").evaluate((cell) => getComputedStyle(cell, "::after").animationName);
  await sitDown(page, {}, ["5-5"]);
  expect(await animations()).toBe("none");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  expect(await animations()).toBe("ripple");
});
