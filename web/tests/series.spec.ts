import { readFileSync } from "node:fs";
import { expect, test } from "./fixtures";
import {
  agree,
  arrange,
  button,
  cell,
  detail,
  headline,
  legalCells,
  marks,
  play,
  sitDown,
  stored,
  tally,
} from "./player";
import { wonByX } from "./records";

test("forfeit asks first, stops the timer and counts; the tally can be cleared", async ({ page }) => {
  await page.clock.install();
  await sitDown(page, { names: ["Ada", "Ben"] }, ["5-5"]);
  await button(page, "Forfeit").click();
  await agree(page, "Cancel");
  expect((await stored(page)).status).toBe("playing");
  await button(page, "Forfeit").click();
  await agree(page, "Forfeit");
  await expect(headline(page)).toHaveText("Ada wins!");
  await expect(detail(page)).toHaveText("Ben forfeited");
  await expect(button(page, "Take back")).toBeHidden();

  const stopped = await page.getByLabel("Game time").innerText();
  await page.clock.fastForward(3000);
  await button(page, "Play again").hover();
  await expect(page.getByLabel("Game time")).toHaveText(stopped);

  await button(page, "Play again").click();
  await expect(marks(page)).toHaveCount(0);
  await expect(tally(page)).toHaveText("1 – 0 · 0 draws");
  await button(page, "Clear").click();
  await agree(page, "Clear");
  await expect(tally(page)).toHaveText("0 – 0 · 0 draws");
});

test("wins follow the player when the marks change", async ({ page }) => {
  await sitDown(page, { names: ["Ada", "Ben"], rules: "classic", mark: "random" }, [..."14253"]);
  const first = await stored(page);
  const winner = first.players.x?.name ?? "";
  let game = first;
  while (game.host === first.host)
    game = await (await page.request.post(`/api/games/${game.id}/rematch`, { data: {} })).json();
  await page.goto(`/game/${game.id}`);
  await expect(page.locator(".player.o")).toHaveText(`O${winner}1 win`);
  await expect(page.locator(".player.x")).toContainText("0 wins");
});

test("the opponent can be changed until the first move, and then says why not", async ({ page }) => {
  await sitDown(page);
  const opponent = page.getByRole("combobox", { name: "Opponent" });
  await opponent.selectOption("Rabbit, level 2");
  await expect(page.locator(".player.o")).toContainText("Rabbit");
  await play(page, "5-5");
  await expect(marks(page)).toHaveCount(2);
  await expect(opponent).toBeDisabled();
  await expect(opponent).toHaveAccessibleDescription("Locked once play begins");
});

test("take back undoes one move between people, and two against the computer", async ({ page }) => {
  await sitDown(page, {}, ["5-5", "5-1"]);
  await button(page, "Take back").click();
  await expect(marks(page)).toHaveCount(1);

  await sitDown(page, { opponent: "computer", level: 1 });
  await expect(button(page, "Take back")).toBeDisabled();
  await play(page, "5-5");
  await expect(marks(page)).toHaveCount(2);
  await button(page, "Take back").click();
  await expect(legalCells(page)).toHaveCount(81);
});

test("the move list steps through a game, and the record downloads", async ({ page }) => {
  await sitDown(page, { names: ["Ada", "Ben"] }, wonByX.slice(0, 6));
  await page.getByRole("region", { name: "Moves" }).getByRole("button", { name: "1-4" }).click();
  await expect(headline(page)).toHaveText("Move 3 of 6");
  await page.keyboard.press("ArrowLeft");
  await expect(marks(page)).toHaveCount(2);
  await cell(page, "1-1").click({ force: true });
  await expect(marks(page)).toHaveCount(6);

  const [download] = await Promise.all([page.waitForEvent("download"), page.getByLabel("Download the record").click()]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(/"Ada".*"Ben".*1\. 5-5 5-1/s);
});

test("my games lists them a page at a time, to resume or replay", async ({ page }) => {
  await page.goto("/games");
  await expect(page.getByText("The games that you play will be here")).toBeVisible();
  await arrange(page, { rules: "classic", names: ["Ada", "Ben"] }, [..."14253"]);
  for (let games = 0; games < 20; games++) await arrange(page, { rules: "classic" }, ["5"]);
  await page.reload();
  await expect(page.getByRole("link", { name: "Resume" })).toHaveCount(20);
  await button(page, "Show older games").click();
  await page.getByRole("link", { name: /Ada.*Ben.*Replay/ }).click();
  await button(page, "First position").click();
  await button(page, "Next move").click();
  await expect(marks(page)).toHaveAttribute("data-move", "1");
});
