// What a browser kept with an earlier release still counts.
import { readFileSync } from "node:fs";
import { allSent, cutOffServer, type Item, items } from "./device";
import { expect, test } from "./fixtures";
import { post } from "./members";
import { arrange, button, legalCells, marks, play, stored, tally } from "./player";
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
    await expect(page.locator(".puzzle-rating b")).toHaveText(`${Math.round(rating)}?`);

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

test("a streak of puzzles from format 4 goes on", async ({ page }) => {
  const kept = JSON.parse(readFileSync("../crates/ninefold/tests/fixtures/format-4/browser.json", "utf8"));
  await page.goto("/rules");
  await page.evaluate((kept) => Object.assign(localStorage, kept), kept);

  await page.goto("/puzzles/streak");
  await expect(page.locator(".streak-tally b")).toHaveText("1");
  await expect(legalCells(page).first()).toBeVisible();
});

test("a study that a device kept in format 6 opens whole, and goes up", async ({ page }) => {
  const [study] = JSON.parse(readFileSync("../crates/ninefold/tests/fixtures/format-6/device.json", "utf8"));
  await page.goto("/studies");
  await expect(page.getByText("You have no study yet")).toBeVisible();
  await items(page, [[[study.owner, study.id], study]]);

  await page.goto("/studies/keptStudy006?moves=5-5");
  await expect(page.getByRole("region", { name: "Comment" })).toHaveText("The centre :}");
  await allSent(page);
  expect((await (await page.request.get("/api/studies/keptStudy006")).json()).content).toEqual(study.entries[0]);
});

test("what a device kept in format 3 opens whole, and what it had not sent goes up", async ({ page }) => {
  const read = (name: string) => JSON.parse(readFileSync(`../crates/ninefold/tests/fixtures/format-3/${name}`, "utf8"));
  const reconnect = await cutOffServer(page);
  await page.goto("/games");
  await expect(page.getByText("The games that you play will be here")).toBeVisible();
  await page.evaluate((kept) => Object.assign(localStorage, kept), read("browser.json"));
  await items(
    page,
    read("device.json").map((item: Item) => [[item.owner, item.id], item]),
  );

  await page.goto("/learn");
  await expect(page.getByText(/^1 of \d+ lessons done$/)).toBeVisible();
  await tab(page, "Puzzles").click();
  await expect(page.locator(".puzzle-rating b")).toHaveText("764?");

  await page.goto("/");
  await expect(marks(page)).toHaveCount(2);
  await expect(tally(page)).toHaveText("0 – 1 · 0 draws");
  await play(page, "1-9");
  await expect(legalCells(page)).toHaveCount(9);

  await reconnect();
  expect(await stored(page)).toMatchObject({ moves: ["5-5", "5-1", "1-9"], players: { x: { name: "Zoë" } } });
  expect((await (await page.request.get("/api/me/progress")).json()).lessons).toEqual({ sending: 3 });
});

test("a move that a browser kept in format 8 is sent", async ({ page, newVisitor }) => {
  const ben = await newVisitor();
  const { id } = await arrange(page, { opponent: "friend", days: 3 });
  await post(ben, "/guests");
  await post(ben, `/games/${id}/join`);

  const kept = readFileSync("../crates/ninefold/tests/fixtures/format-8/browser.json", "utf8");
  await page.goto("/rules");
  await page.evaluate((kept) => Object.assign(localStorage, JSON.parse(kept)), kept.replaceAll("slowGame0008", id));
  await page.reload();

  await expect.poll(async () => (await (await ben.request.get(`/api/games/${id}`)).json()).moves).toEqual(["5-5"]);
});
