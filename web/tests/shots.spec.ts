import { test } from "./fixtures";
import { button, marks, sitDown } from "./player";
import { deadlocked, wonByX } from "./records";

test("shots", async ({ page }) => {
  test.setTimeout(300000);
  const shot = (n: string) => page.screenshot({ path: `/work/scratch/game/s-${n}.png` });
  for (const [w, h, scheme] of [
    [360, 640, "light"],
    [390, 844, "dark"],
    [1280, 720, "light"],
  ] as const) {
    await page.setViewportSize({ width: w, height: h });
    await page.emulateMedia({ colorScheme: scheme });
    await page.goto("/rules");
    await page.evaluate(() => localStorage.clear());
    await page.goto("/");
    await button(page, "Play").waitFor();
    await shot(`${w}-0`);
    await sitDown(page, { names: ["Christopher", "Ben"], clock: { seconds: 600, increment: 5 } }, wonByX.slice(0, 30));
    await page.getByRole("combobox", { name: "Music" }).selectOption("waltz");
    await page.evaluate(() => scrollTo(0, 0));
    await shot(`${w}-1`);
    await button(page, "Hint").click();
    await page.locator(".card.hint").waitFor();
    await shot(`${w}-2`);
    await sitDown(page, {}, deadlocked);
    await shot(`${w}-3`);
    await sitDown(page, { opponent: "computer", level: 3, clock: { seconds: 600, increment: 5 } }, ["5-5"]);
    await marks(page).nth(1).waitFor();
    await page.getByRole("combobox", { name: "Music" }).scrollIntoViewIfNeeded();
    await shot(`${w}-4`);
  }
});
