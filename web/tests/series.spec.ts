import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, test } from "./fixtures";
import {
  agree,
  arrange,
  button,
  cell,
  detail,
  gameId,
  headline,
  legalCells,
  marks,
  myTurn,
  play,
  sitDown,
  stored,
  tally,
} from "./player";
import { wonByX } from "./records";

const opponentList = (page: Page) => page.getByRole("combobox", { name: "Opponent" });

/** Gives up, once someone at this screen is to move. Between two people, the answer is a name. */
async function forfeit(page: Page, answer = "Forfeit") {
  await myTurn(page);
  await button(page, "Forfeit").click();
  await agree(page, answer);
  await expect(page.getByRole("region", { name: "Result" })).toBeVisible();
}

test("forfeit asks first, stops the timer and counts; the tally can be cleared", async ({ page }) => {
  await page.clock.install();
  await sitDown(page, { names: ["Ada", "Ben"] }, ["5-5"]);
  await button(page, "Forfeit").click();
  await agree(page, "Cancel");
  expect((await stored(page)).status).toBe("playing");
  await button(page, "Forfeit").click();
  await agree(page, "Ben");
  await expect(headline(page)).toHaveText("Ada wins!");
  await cell(page, "1-1").click({ force: true });
  await expect(detail(page)).toHaveText("Ben forfeited");
  await expect(button(page, "Take back")).toBeHidden();
  await expect(opponentList(page).or(button(page, "Change names"))).toHaveCount(0);

  const stopped = await page.getByLabel("Game time").innerText();
  await page.clock.fastForward(3000);
  await button(page, "New game").hover();
  await expect(page.getByLabel("Game time")).toHaveText(stopped);

  await button(page, "New game").click();
  await expect(marks(page)).toHaveCount(0);
  await expect(tally(page)).toHaveText("1 – 0 · 0 draws");
  await button(page, "Clear").click();
  await agree(page, "Clear");
  await expect(tally(page)).toHaveText("0 – 0 · 0 draws");
});

test("at one screen, the person who has just moved can give up", async ({ page }) => {
  await sitDown(page, { names: ["Mia", "Ben"] }, ["5-5"]);
  await button(page, "Forfeit").click();
  await expect(page.getByRole("dialog", { name: "Who gives up?" })).toBeVisible();
  await agree(page, "Mia");
  await expect(headline(page)).toHaveText("Ben wins!");
  await expect(detail(page)).toHaveText("Mia forfeited");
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
  const opponent = opponentList(page);
  await opponent.selectOption("Rabbit, level 2");
  await expect(page.locator(".player.o")).toContainText("Rabbit");
  await play(page, "5-5");
  await expect(marks(page)).toHaveCount(2);
  await expect(opponent).toBeDisabled();
  await expect(opponent).toHaveAccessibleDescription("Locked once play begins");
});

test("a score outlasts the start screen, and a game against someone else", async ({ page }) => {
  async function startFromSetup(opponent: string) {
    await page.getByLabel(opponent, { exact: true }).check();
    await button(page, "Play").click();
  }

  await sitDown(page, {}, ["5-5"]);
  await forfeit(page, "Player 2");
  await page.getByRole("link", { name: "Home" }).click();
  await startFromSetup("Same screen");
  await expect(tally(page)).toHaveText("1 – 0 · 0 draws");

  await page.getByRole("link", { name: "Play", exact: true }).click();
  await startFromSetup("Computer");
  await expect(tally(page)).toHaveText("0 – 0 · 0 draws");
  await forfeit(page);

  await page.getByRole("link", { name: "Home" }).click();
  await startFromSetup("Same screen");
  await expect(tally(page)).toHaveText("1 – 0 · 0 draws");
});

test("each level has its own score, which is back when the level is", async ({ page }) => {
  await sitDown(page, { opponent: "computer", level: 10 });
  await forfeit(page);
  await button(page, "Try again").click();
  await expect(legalCells(page)).toHaveCount(81);

  await opponentList(page).selectOption("Duckling, level 1");
  await expect(page.locator(".player.o")).toHaveText(/Duckling.*0 wins/);
  await expect(page.getByRole("alert")).toContainText("The last one is kept");
  await opponentList(page).selectOption("Sphinx, level 10");
  await expect(page.locator(".player.o")).toHaveText(/Sphinx.*1 win/);
});

test("Clear on an earlier game clears the latest too", async ({ page }) => {
  await sitDown(page, { rules: "classic" }, [..."14253"]);
  await page.request.post(`/api/games/${gameId(page)}/rematch`, { data: {} });
  await expect(legalCells(page)).toHaveCount(9);
  await page.getByRole("link", { name: "My games" }).click();
  await page.getByRole("link", { name: "Replay" }).click();

  await button(page, "Clear").click();
  await agree(page, "Clear");
  await expect(tally(page)).toHaveText("0 – 0 · 0 draws");
  await page.getByRole("link", { name: "Next game" }).click();
  await expect(legalCells(page)).toHaveCount(9);
  await expect(tally(page)).toHaveText("0 – 0 · 0 draws");
});

test("while the computer's opening move is unseen, the opponent can be changed", async ({ page }) => {
  await page.clock.install();
  await page.goto("/");
  await page.getByText("Name, mark and first move").click();
  await page.getByRole("group", { name: "Your mark" }).getByLabel("X", { exact: true }).check();
  await page.getByRole("group", { name: "First move" }).getByLabel("O", { exact: true }).check();
  await page.clock.pauseAt(Date.now() + 60_000);
  await button(page, "Play").click();
  await expect(headline(page)).toHaveText("Squirrel is thinking");
  await expect.poll(async () => (await stored(page)).moves).toHaveLength(1);

  await opponentList(page).selectOption("A person");
  await expect(headline(page)).toHaveText("Player 2 to move: any open board");
  await page.clock.runFor(1000);
  await expect(marks(page)).toHaveCount(0);
});

test("a person takes the computer's seat, and both can be named", async ({ page }) => {
  // As format 1 stores it.
  await sitDown(page, { opponent: "computer", names: ["You"] });
  await opponentList(page).selectOption("A person");
  await expect(detail(page)).toHaveText("Player 1 plays X and goes first");

  await page.locator(".player", { hasText: "Player 1" }).click();
  await page.getByLabel("Your name").fill("Ada");
  await page.getByLabel("Their name").fill("Ben");
  await button(page, "Save").click();
  await forfeit(page, "Ada");
  await expect(headline(page)).toHaveText("Ben wins!");

  await page.getByRole("link", { name: "Home" }).click();
  await page.getByLabel("Same screen").check();
  await button(page, "Play").click();
  await expect(page.locator(".player", { hasText: "Ben" })).toContainText("1 win");
});

for (const timezoneId of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
  test.describe(`in ${timezoneId}`, () => {
    test.use({ timezoneId });

    test("a record has the player's date", async ({ page }) => {
      await sitDown(page);
      const date = new Date((await stored(page)).created_at).toLocaleDateString("sv", { timeZone: timezoneId });
      const download = page.waitForEvent("download");
      await page.getByLabel("Download the record").click();
      expect(readFileSync(await (await download).path(), "utf8")).toContain(`[Date "${date.replaceAll("-", ".")}"]`);
    });
  });
}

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

test("a replay keeps its move over a reload, and a new move brings the board to the present", async ({ page }) => {
  await sitDown(page, {}, wonByX.slice(0, 6));
  await button(page, "Previous move").click();
  await page.reload();
  await expect(headline(page)).toHaveText("Move 5 of 6");

  await page.request.post(`/api/games/${gameId(page)}/moves`, { data: { ply: 6, move: wonByX[6] } });
  await expect(marks(page)).toHaveCount(7);
  expect(new URL(page.url()).search).toBe("");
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

test("a name that is corrected keeps its score", async ({ page }) => {
  await sitDown(page, { names: ["Ada", "Bne"] }, ["5-5"]);
  await forfeit(page, "Bne");
  await button(page, "New game").click();
  await expect(legalCells(page)).toHaveCount(81);

  await button(page, "Change names").last().press("Enter");
  await page.getByLabel("Their name").fill("Ben");
  await button(page, "Save").click();
  await expect(page.locator(".player.o")).toContainText("Ben");
  await expect(tally(page)).toHaveText("1 – 0 · 0 draws");
});

test("the start screen offers the opponent who was chosen in the game, and so their score", async ({ page }) => {
  await sitDown(page);
  await opponentList(page).selectOption("Rabbit, level 2");
  await expect(page.locator(".player.o")).toContainText("Rabbit");
  await forfeit(page);

  await page.getByRole("link", { name: "Home" }).click();
  await button(page, "Play").click();
  await expect(page.locator(".player", { hasText: "Rabbit" })).toContainText("1 win");
});

test("a tab that was opened before a game goes on from its score", async ({ page, context }) => {
  const earlier = await context.newPage();
  await earlier.addInitScript(() => localStorage.setItem("ninefold.hasPlayed", "true"));
  await earlier.goto("/");
  await earlier.getByLabel("Same screen").check();

  await sitDown(page, {}, ["5-5"]);
  await expect(earlier.getByRole("link", { name: "Back to your game" })).toBeVisible();
  await forfeit(page, "Player 2");
  await button(earlier, "Play").click();
  await expect(tally(earlier)).toHaveText("1 – 0 · 0 draws");
});

test("a name card opens its own player's name, ready to be typed over", async ({ page }) => {
  await sitDown(page, { names: ["Ada", "Ben"] });
  await page.locator(".player", { hasText: "Ben" }).getByRole("button").press("Enter");
  await expect(page.getByLabel("Their name")).toBeFocused();
  await page.keyboard.type("Mia");
  await page.keyboard.press("Enter");

  await expect(page.locator(".player-name")).toHaveText(["Ada", "Mia"]);
});
