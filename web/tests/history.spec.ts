// My games, and the same list on a profile.
import type { Page } from "@playwright/test";
import { withoutDevice } from "./device";
import { expect, expectAccessible } from "./fixtures";
import { enrol, pair, post, test } from "./members";
import { arrange, button, headline } from "./player";

test.use({ viewport: { width: 360, height: 640 } });

const cards = (page: Page) => page.getByRole("main").getByRole("listitem");

/** Games between "Player 1" and "Rival 1", "Rival 2" and so on. The list shows the last first. */
async function arrangeGames(page: Page, count: number) {
  for (let number = 1; number <= count; number++) {
    await arrange(page, { rules: "classic", names: ["Player 1", `Rival ${number}`] }, [..."14253"]);
  }
}

test("My games keeps its open pages and its scroll position over Back and reload", async ({ page }) => {
  await arrangeGames(page, 27);
  await page.goto("/games");
  await expect(cards(page)).toHaveCount(20);
  await button(page, "Show older games").click();
  await expect(cards(page)).toHaveCount(27);
  await expect(button(page, "Show older games")).toBeHidden();

  const old = page.getByRole("link", { name: /Rival 3\b/ });
  await old.click();
  await expect(headline(page)).toContainText("wins");
  await page.goBack();
  await expect(old).toBeInViewport();

  await page.reload();
  await expect(old).toBeInViewport();

  await page.getByRole("link", { name: "My games" }).click();
  await expect(cards(page)).toHaveCount(20);
  await expect(cards(page).first()).toBeInViewport();
});

test("games that were called off with no move are not listed, even a whole page of them", async ({ page }) => {
  await arrangeGames(page, 1);
  let { id } = await arrange(page, { rules: "classic" }, ["5"]);
  for (let games = 0; games < 22; games++) ({ id } = await post(page, `/games/${id}/rematch`));

  await page.goto("/games");
  await expect(cards(page)).toHaveText([/Resume/, /Game called off/, /Rival 1/]);
  await expect(button(page, "Show older games")).toBeHidden();
});

test("My games says when a request failed, and carries on from there", async ({ page }) => {
  await withoutDevice(page);
  const problem = { status: 500, code: "internal", title: "Internal", detail: "The disk is full." };
  const failOnce = (url: RegExp) =>
    page.route(url, (route) => route.fulfill({ status: 500, json: problem }), { times: 1 });
  await arrangeGames(page, 21);

  await failOnce(/\/api\/games$/);
  await page.goto("/games");
  await expect(page.getByRole("alert")).toHaveText("The games could not be loaded. The disk is full.");
  await expectAccessible(page);
  await button(page, "Try again").click();
  await expect(cards(page)).toHaveCount(20);

  await failOnce(/\/api\/games\?before=/);
  await button(page, "Show older games").click();
  await expect(page.getByRole("alert")).toContainText("Older games could not be loaded.");
  await expect(cards(page)).toHaveCount(20);
  await button(page, "Try again").click();
  await expect(cards(page)).toHaveCount(21);
});

test("a stranger has no games, whatever the address asks for", async ({ page }) => {
  for (const pages of ["Infinity", "-3", "many"]) {
    await page.goto(`/games?pages=${pages}`);
    await expect(page.getByText("The games that you play will be here")).toBeVisible();
  }
});

test("Replay leaves the ratings of long names in view", async ({ page, newVisitor }) => {
  const rival = await newVisitor();
  await enrol(page, "Wilhelmina Featherstonehaugh");
  await enrol(rival, "Maximilian Cholmondeley-Warner");
  const { id } = await pair(page, rival, ["5-5", "5-1"]);
  await post(page, `/games/${id}/forfeit`);

  await page.goto("/games");
  const ratings = page.locator(".game-facts p small");
  await expect(ratings).toHaveText([/\d{4}/, /\d{4}/]);

  const replay = await page.getByText("Replay").boundingBox();
  for (const rating of await ratings.all()) {
    await expect(rating).toBeInViewport({ ratio: 1 });
    const box = await rating.boundingBox();
    expect(box && box.y + box.height).toBeLessThanOrEqual(replay?.y ?? 0);
  }
});
