// The faults that players report in other versions of this game.

import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { withoutDevice } from "./device";
import { expect, test } from "./fixtures";
import { meet } from "./meeting";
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
import { binary, layCable } from "./server";
import { hold } from "./student";

const strongest = { opponent: "computer", level: 10 };

/** The computer's move after the given ones. A game on the page cannot be made to reach a chosen position. */
async function answer(rules: string, level: number, moves: string[]): Promise<string> {
  const engine = spawn(binary, ["engine", "--rules", rules], { stdio: ["pipe", "pipe", "inherit"] });
  engine.stdin.write(
    `setoption name Level value ${level}\nposition startpos moves ${moves.join(" ")}\ngo nodes 20000\n`,
  );
  for await (const line of createInterface(engine.stdout)) {
    if (!line.startsWith("bestmove")) continue;
    engine.stdin.end("quit\n");
    return line.split(" ")[1] ?? "";
  }
  throw new Error("the engine ended without a move");
}

test("reloading, or closing and reopening, gives the same game, timer and tally", async ({ page, context }) => {
  await sitDown(page, { rules: "classic" }, [..."14253"]);
  await button(page, "New game").click();
  await play(page, "5", "1");
  await expect(legalCells(page)).toHaveCount(7);
  await expect(page.getByLabel("Game time")).not.toHaveText(/00:0[01]/);
  const { started_at } = await stored(page);
  const address = page.url();

  async function expectSameGame(reopened: typeof page) {
    await expect(marks(reopened)).toHaveCount(2);
    await expect(reopened).toHaveURL(address);
    await expect(tally(reopened)).toHaveText("1 – 0 · 0 draws");
    const [minutes = 0, seconds = 0] = (await reopened.getByLabel("Game time").innerText()).split(":").map(Number);
    expect(minutes * 60 + seconds).toBeGreaterThanOrEqual(2);
    expect(minutes * 60 + seconds).toBeLessThanOrEqual((Date.now() - (started_at ?? 0)) / 1000);
  }

  await page.reload();
  await expectSameGame(page);
  await page.close();
  const reopened = await context.newPage();
  await reopened.goto("/");
  await expectSameGame(reopened);
});

test.describe("while the computer thinks", () => {
  // With the page's time stopped, its pause before the computer's mark lasts as long as a test needs.
  test.beforeEach(async ({ page }) => {
    await page.clock.install();
    await sitDown(page, strongest);
    await page.clock.pauseAt(Date.now() + 60_000);
    await play(page, "5-5");
    await expect(headline(page)).toHaveText("Sphinx is thinking");
  });

  test("a new game never gets its old move", async ({ page }) => {
    const old = gameId(page);
    await button(page, "New game").click();
    await agree(page, "New game");
    await expect(page).not.toHaveURL(new RegExp(old));
    await page.clock.runFor(2000);
    await expect(legalCells(page)).toHaveCount(81);
    await page.clock.resume();
    expect((await stored(page)).moves).toEqual([]);
  });

  test("a move taken back never gets its answer", async ({ page }) => {
    await button(page, "Take back").click();
    await expect(legalCells(page)).toHaveCount(81);
    await page.clock.resume();
    await play(page, "1-9");
    await expect(page.locator(".cell.o")).toHaveAttribute("data-move", /^9-/);
    await expect(marks(page)).toHaveCount(2);
  });

  test("the page responds", async ({ page }) => {
    await cell(page, "1-1").click({ force: true });
    await expect(detail(page)).toHaveText("Wait for your turn");
    await button(page, "Settings").click();
    await expect(page.getByRole("dialog")).toBeVisible();
    await expect(marks(page)).toHaveCount(1);
  });
});

test("a tap while one's own move is on its way is still explained once the move has arrived", async ({
  page,
  newVisitor,
}) => {
  await meet(page, await newVisitor());
  const release = await hold(page, "**/moves");
  await play(page, "5-5");

  await cell(page, "1-1").click({ force: true });
  await expect(detail(page)).toHaveText("Wait for your turn");
  release();
  await page.waitForResponse("**/moves");
  await button(page, "Settings").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(detail(page)).toHaveText("Wait for your turn");
});

test("the computer varies when the same moves are repeated", async ({ page }) => {
  const answers = new Set<string | null>();
  for (let games = 0; games < 25 && answers.size < 2; games++) {
    await sitDown(page, { opponent: "computer", level: 6 }, ["5-5"]);
    answers.add(await page.locator(".cell.o").getAttribute("data-move"));
  }
  expect(answers.size).toBe(2);
});

test("with a free move, levels 3 and up take a win, and 5 and up avoid a loss", async ({ page }) => {
  const [winAtHand, lossAtHand] = [wonByX.slice(0, -1), wonByX.slice(0, -2)];
  for (let level = 3; level <= 10; level++) {
    expect(["3-5", "3-7"]).toContain(await answer("standard", level, winAtHand));
    if (level < 5) continue;
    const game = await arrange(page, {}, [...lossAtHand, await answer("standard", level, lossAtHand)]);
    expect(game.options.filter(({ ends }) => ends === "x")).toEqual([]);
  }
});

test("in classic, the computer wins rather than blocks", async () => {
  expect(await answer("classic", 10, [..."12357"])).toBe("8");
});

test("in classic, the computer does not fall for the fork 1, 8, 7, 9", async ({ page }) => {
  await sitDown(page, { rules: "classic", ...strongest });
  while (await myTurn(page)) {
    const { legal } = await stored(page);
    await play(page, [..."1879", ...legal].find((move) => legal.includes(move)) ?? "");
  }
  await expect(headline(page)).toHaveText(/Sphinx wins|A draw/);
});

test("a double click between two people is one move", async ({ page }) => {
  await sitDown(page);
  await cell(page, "5-5").dblclick();
  await expect(legalCells(page)).toHaveCount(8);
  await expect(detail(page)).toHaveText("Player 1 played 5-5");
  expect((await stored(page)).moves).toEqual(["5-5"]);
});

test("a move made while the connection is lost is there on reconnecting", async ({ page, server }) => {
  await withoutDevice(page);
  const cable = await layCable(server);
  const { id } = await arrange(page, {});
  await page.goto(`${cable.url}/game/${id}`);
  await expect(legalCells(page)).toHaveCount(81);
  cable.cut();
  await expect(page.getByRole("alert")).toContainText("Reconnecting");
  await page.request.post(`/api/games/${id}/moves`, { data: { ply: 0, move: "5-3" } });
  cable.mend();
  await expect(marks(page)).toHaveAttribute("data-move", "5-3");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a move made while the server is down is played, and answered, when it is back", async ({ page, server }) => {
  await withoutDevice(page);
  await sitDown(page, { opponent: "computer", level: 2 });
  await server.kill();
  await play(page, "5-5");
  await expect(page.getByRole("alert")).toContainText("Reconnecting");
  await server.start();
  await expect(marks(page)).toHaveCount(2);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("all works over plain HTTP, as from another device", async ({ page, newVisitor, server }) => {
  await page.goto(server.url.replace("127.0.0.1", "ninefold.test"));
  expect(await page.evaluate(() => [isSecureContext, "clipboard" in navigator])).toEqual([false, false]);
  await page.getByLabel("Invite").check();
  await button(page, "Get a link").click();
  await button(page, "Copy link").click();
  await expect(page.getByRole("alert")).toHaveText("Link copied");
  const link = await page.getByLabel("Link to this game").inputValue();
  expect(link).toBe(page.url());

  const friend = await newVisitor();
  await friend.goto(link);
  await button(friend, "Take the seat").click();
  await expect(page.getByRole("application")).toBeVisible();
  await page.reload();
  const game = await stored(page);
  await play(game.first === game.host ? page : friend, "5-5");
  for (const player of [page, friend]) await expect(marks(player)).toHaveCount(1);
});
