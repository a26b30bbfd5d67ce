import { allSent, cutOffServer, items } from "./device";
import { expect, expectAccessible } from "./fixtures";
import { enrol, pair, post, test } from "./members";
import { headline } from "./player";
import { aGoodWeek, missedWin } from "./progress";
import { fetchPuzzle } from "./solver";
import { darkPhone, tab } from "./student";

test.use({ ...darkPhone, timezoneId: "UTC" });

test("You shows what the device holds, with no account and no server", async ({ page }) => {
  const reconnect = await cutOffServer(page);
  await page.goto("/");
  await tab(page, "You").click();
  await expect(page.getByText("0 of 10 beaten · 0 of 30 stars")).toBeVisible();
  await expect(page.getByText("After 10 reviewed games")).toBeVisible();

  // More than fit in one request.
  const secondPuzzle = { kind: "puzzle", id: (await fetchPuzzle(page, "next")).id, solved: true, at: Date.now() };
  const entries = [...aGoodWeek(Date.now()), secondPuzzle, ...Array.from({ length: 150 }, (_, at) => missedWin(at))];
  await items(page, [[["", "progress"], { id: "progress", owner: "", revision: 1, entries, sent: 0 }]]);
  await page.reload();

  await expect(page.getByText("3 of 10 beaten · 8 of 30 stars")).toBeVisible();
  await expect(page.getByText("3 days running · Best streak: 7 in a row")).toBeVisible();
  await expect(page.getByLabel("Rating after each puzzle")).toHaveAttribute("aria-valuetext", /^1\d\d\d on/);
  await expect(page.getByRole("listitem").filter({ hasText: "Growing rarer" })).toHaveText(
    "Giving away free moves Growing rarer11 before2 lately",
  );
  await expectAccessible(page);

  await reconnect();
  await allSent(page);
  expect((await (await page.request.get("/api/me/facts")).json()).facts).toHaveLength(entries.length);
});

test("with an account, You also has the online rating", async ({ page, newVisitor }) => {
  const rival = await newVisitor();
  await Promise.all([enrol(page, "Ada"), enrol(rival, "Ben")]);
  await post(page, "/me/facts", { facts: aGoodWeek(Date.now()) });
  await page.goto("/you");
  await expect(page.getByText("Your rating will be drawn here, after your first few puzzles.")).toBeVisible();
  await expect(page.getByRole("heading", { name: "Online" })).toHaveCount(0);

  const { id } = await pair(page, rival, ["5-5", "5-1"]);
  await post(rival, `/games/${id}/forfeit`);

  await page.goto("/you");
  await expect(headline(page)).toHaveText("Ada");
  await expect(page.getByText("Lately: 1 won, 0 drawn, 0 lost")).toBeVisible();
  await expect(page.getByLabel("Rating after each game")).toHaveAttribute("aria-valuetext", /^1[6-9]\d\d on/);
});
