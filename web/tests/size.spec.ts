import { expect, test } from "./fixtures";
import { play, sitDown } from "./player";

test("all that the game page loads, with its font, is under 120 KB, compressed", async ({ page }) => {
  await sitDown(page);
  await play(page, "5-5", "5-1");
  const loads = await page.evaluate(async () => {
    await document.fonts.ready;
    const entries = performance.getEntries().filter((entry) => entry instanceof PerformanceResourceTiming);
    return entries.map((entry) => ({ address: entry.name, bytes: entry.transferSize }));
  });

  const total = (some: typeof loads) => some.reduce((sum, load) => sum + load.bytes, 0);
  const fonts = loads.filter((load) => load.address.endsWith(".woff2"));
  console.log(`The game page loaded ${total(loads) / 1000} KB, of which the font is ${total(fonts) / 1000} KB`);
  expect(total(fonts)).toBeGreaterThan(10_000);
  expect(total(loads)).toBeLessThan(120_000);
});

test("the font's licence is served beside it", async ({ request }) => {
  const license = await (await request.get("/assets/inter-license.txt")).text();
  expect(license).toContain("The Inter Project Authors");
  expect(license).toContain("SIL OPEN FONT LICENSE");
});
