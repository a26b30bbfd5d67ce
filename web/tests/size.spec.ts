import { expect, test } from "./fixtures";
import { play, sitDown } from "./player";

test("all that the game page loads is under 100 KB, compressed", async ({ page }) => {
  await sitDown(page);
  await play(page, "5-5", "5-1");
  const bytes = await page.evaluate(() =>
    performance
      .getEntries()
      .filter((entry) => entry instanceof PerformanceResourceTiming)
      .reduce((sum, entry) => sum + entry.transferSize, 0),
  );
  console.log(`The game page loaded ${(bytes / 1000).toFixed(1)} KB`);
  expect(bytes).toBeGreaterThan(10_000);
  expect(bytes).toBeLessThan(100_000);
});
