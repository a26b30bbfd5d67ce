import { translatedTags } from "../tools/messages";
import { expect, test } from "./fixtures";
import { loadedForFirstMove, loadedForOffline } from "./sizes";

test("all that a first move at one screen needs, with the font and the rules, is under 250 KB", async ({ page }) => {
  const { sizes, total } = await loadedForFirstMove(page);

  for (const ending of [".woff2", ".wasm"]) {
    expect([...sizes].find(([address]) => address.endsWith(ending))?.[1], ending).toBeGreaterThan(10_000);
  }
  expect(total).toBeLessThan(250_000);
});

test("no language adds 15 KB to that", async ({ newVisitor }) => {
  async function loadedIn(tag: string) {
    const page = await newVisitor();
    await page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), [tag]);

    const { sizes } = await loadedForFirstMove(page);
    await page.close();
    return [...sizes].filter(([address]) => address.endsWith(".ftl")).map(([, size]) => size);
  }

  for (const tag of translatedTags()) {
    const packs = await loadedIn(tag);
    expect(packs, tag).toHaveLength(1);
    expect(packs[0], tag).toBeLessThan(15_000);
  }
});

test("all that is kept for offline use is under 1.5 MB", async ({ page }) => {
  const { sizes, total } = await loadedForOffline(page);

  expect([...sizes.keys()].filter((address) => address.endsWith(".wasm"))).toHaveLength(2);
  expect(total).toBeLessThan(1_500_000);
});

test("the font's licence is served beside it", async ({ request }) => {
  const license = await (await request.get("/assets/inter-license.txt")).text();
  expect(license).toContain("The Inter Project Authors");
  expect(license).toContain("SIL OPEN FONT LICENSE");
});
