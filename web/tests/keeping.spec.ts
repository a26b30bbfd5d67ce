// Nothing that a player has done is lost: not to storage, a second device, the server or an earlier release.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import type { Lesson } from "../src/backend/types";
import { allSent, cutOffServer, items, startOnDevice } from "./device";
import { expect, expectAccessible } from "./fixtures";
import { enrol, password, post, test } from "./members";
import { agree, arrange, button, gameId, headline, legalCells, marks, play, stored, tally } from "./player";
import { tab } from "./student";

const news = (page: Page) => page.locator(".callout");
const state = (page: Page) => page.getByRole("list", { name: "This device" });
const cards = (page: Page) => page.locator(".game-list li");
const myGames = (page: Page) => page.getByRole("link", { name: "My games", exact: true }).click();

/** Plays and waits until the move is stored, which is when the next can be made. */
async function playStored(page: Page, ...moves: string[]) {
  await play(page, ...moves);
  await expect(legalCells(page).first()).toBeVisible();
}

async function secondDevice(page: Page, newVisitor: () => Promise<Page>) {
  await enrol(page, "Ada");
  const laptop = await newVisitor();
  await post(laptop, "/session", { name: "Ada", password });
  return laptop;
}

async function finishLesson(page: Page, { id, steps }: Lesson) {
  await page.locator(`a[href="/learn/${id}"]`).last().click();
  for (const step of steps) {
    await expect(page.getByText(step.text)).toBeVisible();
    await play(page, step.solution);
    if (step !== steps.at(-1)) await button(page, "Next").click();
  }
  await expect(page.getByText("Lesson complete!")).toBeVisible();
  await tab(page, "Learn").click();
}

test.describe("storage", () => {
  test("when it is forbidden, play goes on, says so, and reaches the server", async ({ page }) => {
    await page.addInitScript(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("Forbidden", "SecurityError");
      };
    });
    await startOnDevice(page, { opponent: "computer" });
    await play(page, "5-5");
    await expect(marks(page)).toHaveCount(2);
    await expect.poll(async () => (await stored(page)).moves).toHaveLength(2);

    await news(page).getByRole("link", { name: "Not saved here" }).click();
    await expect(state(page)).toContainText("will be lost when you close this page");
    await expect(cards(page)).toHaveCount(1);
    await expectAccessible(page);
  });

  test("when it is full, play goes on, and all is stored once there is room", async ({ page, context, baseURL }) => {
    const browser = await context.newCDPSession(page);
    await page.goto("/");
    await browser.send("Storage.overrideQuotaForOrigin", { origin: baseURL ?? "", quotaSize: 1 });
    await cutOffServer(page);
    await startOnDevice(page);
    await playStored(page, "5-5", "5-1");
    await expect(news(page)).toContainText("Not saved here");
    expect(await items(page)).toEqual([]);

    await browser.send("Storage.overrideQuotaForOrigin", { origin: baseURL ?? "" });
    await playStored(page, "1-1");
    await page.reload();
    await expect(marks(page)).toHaveCount(3);

    // A game that an earlier visit stored goes on too.
    await page.addInitScript(() => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    });
    await page.reload();
    await playStored(page, "1-2");
    await expect(news(page)).toContainText("Not saved here");
  });

  test("when it is wiped, the game on screen goes on and is stored again", async ({ page, context, baseURL }) => {
    await cutOffServer(page);
    await startOnDevice(page);
    await playStored(page, "5-5");

    const browser = await context.newCDPSession(page);
    await browser.send("Storage.clearDataForOrigin", { origin: baseURL ?? "", storageTypes: "indexeddb" });
    await expect(news(page)).toContainText("Storage cleared");
    await playStored(page, "5-1");

    await page.reload();
    await expect(marks(page)).toHaveCount(2);
  });

  test("what cannot be read is set aside and reported, and play goes on", async ({ page }) => {
    await cutOffServer(page);
    await startOnDevice(page);
    await playStored(page, "5-5");
    const [game] = await items(page);
    const damaged = { ...game, revision: 99, entries: [{ at: 0, event: "unheard_of" }] };
    await items(page, [
      [["", gameId(page)], damaged],
      [["", "progress"], "rubbish"],
    ]);

    await page.reload();
    await expect(page.getByText("It is set aside, and not deleted.")).toBeVisible();
    await tab(page, "Puzzles").click();
    await button(page, "Show solution").click();
    await expect(page.locator(".puzzle-rating b")).toHaveText(/^\d{3}\?$/);
    await tab(page, "Play").click();
    await button(page, "Play").click();
    await playStored(page, "1-1");

    await myGames(page);
    await expect(state(page)).toContainText("2 stored items cannot be read");
    await expect(cards(page)).toHaveCount(1);
    expect(await items(page)).toEqual(expect.arrayContaining([damaged, "rubbish"]));
  });
});

test.describe("two devices", () => {
  test("a game goes on from either, and each shows the other's moves", async ({ page, newVisitor }) => {
    const laptop = await secondDevice(page, newVisitor);
    await startOnDevice(page);
    await playStored(page, "5-5");
    await allSent(page);

    await laptop.goto(page.url());
    await play(laptop, "5-1");
    await play(page, "1-1");
    await expect(marks(laptop)).toHaveCount(3);
  });

  test("if they go on differently, both lines are kept", async ({ page, newVisitor }) => {
    const laptop = await secondDevice(page, newVisitor);
    await startOnDevice(page);
    await playStored(page, "5-5");
    await allSent(page);
    const id = gameId(page);
    const reconnect = await cutOffServer(page);
    await page.goto(`/game/${id}`);

    await laptop.goto(page.url());
    await playStored(laptop, "5-1");
    await allSent(laptop);
    await playStored(page, "5-9", "9-9");
    await reconnect();

    await expect(news(page)).toContainText("Two lines kept");
    await expect(page).not.toHaveURL(new RegExp(id));
    await playStored(page, "9-1");
    expect((await stored(page)).moves).toEqual(["5-5", "5-9", "9-9", "9-1"]);
    expect((await stored(laptop)).moves).toEqual(["5-5", "5-1"]);
    await myGames(laptop);
    await expect(cards(laptop)).toHaveCount(2);
  });

  test("lessons and puzzles merge across tabs and devices", async ({ page, context, newVisitor }) => {
    const laptop = await secondDevice(page, newVisitor);
    const { lessons } = await (await page.request.get("/api/lessons")).json();
    const otherTab = await context.newPage();
    const places = [page, otherTab, laptop];
    for (const place of places) await place.goto("/learn");
    for (const [number, place] of places.entries()) await finishLesson(place, lessons[number]);
    await expect(page.getByText(/^[23] of \d+ lessons done$/)).toBeVisible();

    for (const place of [page, laptop]) {
      await place.goto(place === page ? "/puzzles/daily" : "/puzzles/cf4031d2");
      await button(place, "Show solution").click();
      await expect(place.getByRole("heading", { name: "The solution" })).toBeVisible();
      await allSent(place);
    }

    const { puzzle_rating } = await (await page.request.get("/api/me/progress")).json();
    for (const place of [page, laptop]) {
      await place.goto("/learn");
      await expect(place.getByText(/^3 of \d+ lessons done$/)).toBeVisible();
      await tab(place, "Puzzles").click();
      await expect(place.locator(".puzzle-rating b")).toHaveText(`${Math.round(puzzle_rating.rating)}?`);
    }
  });
});

test("a game that the server refuses stays on the device, with the cause", async ({ page, context }) => {
  await startOnDevice(page);
  await playStored(page, "5-5");
  await allSent(page);

  // The browser becomes another guest, to whom the server will not give the game.
  await context.clearCookies();
  await play(page, "5-1");
  await expect(news(page)).toContainText("Game not sent");
  await playStored(page, "1-1");

  await myGames(page);
  await expect(state(page)).toContainText("Only the players of this game can do that.");
  await state(page).getByRole("link").click();
  await expect(marks(page)).toHaveCount(3);
});

test("a game and a score that only the server has are taken over, and go on without it", async ({ page }) => {
  const won = await arrange(page, { rules: "classic", names: ["Ada", "Ben"] }, [..."14253"]);
  const { id } = await post(page, `/games/${won.id}/rematch`);
  await post(page, `/games/${id}/moves`, { ply: 0, move: "5" });
  await page.goto("/");
  await expect.poll(async () => (await items(page)).length).toBe(2);

  const reconnect = await cutOffServer(page);
  await myGames(page);
  await page.getByRole("link", { name: /Resume/ }).click();
  await playStored(page, "1");
  await expect(tally(page)).toHaveText("1 – 0 · 0 draws");

  await reconnect();
  expect((await stored(page)).moves).toEqual(["5", "1"]);
});

test("a guest's game that has not gone up comes along into the account", async ({ page, newVisitor }) => {
  await enrol(await newVisitor(), "Ada");
  await startOnDevice(page);
  await playStored(page, "5-5");
  await allSent(page);
  const address = page.url();
  await page.route("**/events", (route) => route.abort());
  await playStored(page, "5-1");

  await page.goto("/account?form=sign-in");
  await page.getByLabel("Name", { exact: true }).fill("Ada");
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.keyboard.press("Enter");
  await expect(headline(page)).toHaveText("Ada");
  await page.unrouteAll();

  await page.goto(address);
  expect(await stored(page)).toMatchObject({ moves: ["5-5", "5-1"], you: ["x", "o"] });
  expect(await items(page)).toMatchObject([{ owner: "Ada" }]);
});

test("signing out warns of what has not gone up, needs no network, and leaves nothing", async ({ page, context }) => {
  const earlier = JSON.parse(readFileSync("../crates/ninefold/tests/fixtures/format-1/browser.json", "utf8"));
  await enrol(page, "Ada");
  await page.goto("/account");
  await expect(headline(page)).toHaveText("Ada");
  await page.evaluate((earlier) => Object.assign(localStorage, earlier), earlier);
  const otherTab = await context.newPage();
  await otherTab.goto("/learn");
  await expect(otherTab.getByText(/^1 of \d+ lessons done$/)).toBeVisible();

  const reconnect = await cutOffServer(context);
  await startOnDevice(page, { name: "Secret", rules: "standard", unfinishedGame: "" });
  await playStored(page, "5-5");
  const gameTab = await context.newPage();
  await gameTab.goto(page.url());
  await expect(marks(gameTab)).toHaveCount(1);
  await page.getByRole("link", { name: "Account" }).click();
  await button(page, "Sign out").click();
  await expect(page.getByRole("dialog")).toContainText("have not reached the server");
  await agree(page, "Cancel");
  expect(await items(page)).toHaveLength(2);

  await button(page, "Sign out").click();
  await agree(page, "Sign out");
  await expect(headline(page)).toHaveText("Take your games with you");
  await expect(otherTab.getByText(/^0 of \d+ lessons done$/)).toBeVisible();
  await expect(button(gameTab, "Play")).toBeVisible();
  await expect.poll(() => items(page)).toEqual([]);
  const left = await page.evaluate(() => [...Object.keys(localStorage), ...Object.keys(sessionStorage)].sort());
  expect(left.join(" ").replaceAll("ninefold.", "")).toBe("effectsVolume music musicVolume signOutDue theme");

  await reconnect();
  await expect.poll(async () => (await page.request.get("/api/me")).json()).toBeNull();
  await myGames(page);
  await expect(page.getByText("The games that you play will be here")).toBeVisible();
});

test("an account that is signed out from afar finds its unsent game on return", async ({ page, newVisitor }) => {
  const laptop = await secondDevice(page, newVisitor);
  await page.goto("/account");
  await expect(headline(page)).toHaveText("Ada");
  const reconnect = await cutOffServer(page);
  await startOnDevice(page);
  await playStored(page, "5-5");
  await myGames(page);

  await laptop.request.put("/api/account/password", { data: { password, new_password: "three in a line" } });
  await reconnect();
  await expect(page.getByText("The games that you play will be here")).toBeVisible();

  await post(page, "/session", { name: "Ada", password: "three in a line" });
  await page.reload();
  await expect(cards(page)).toHaveCount(1);
  await allSent(page);
  expect((await (await laptop.request.get("/api/games")).json()).games).toHaveLength(1);
});
