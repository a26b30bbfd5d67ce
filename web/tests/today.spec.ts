// The first screen for someone who returns.
import type { Locator, Page } from "@playwright/test";
import { cutOffServer, startOnDevice } from "./device";
import { expect, expectAccessible, test } from "./fixtures";
import { enrol, post } from "./members";
import { arrange, button, headline, legalCells, play, stored } from "./player";
import { aGoodWeek } from "./progress";
import { cutOff, hold, tab } from "./student";

const card = (page: Page, text: string) => page.locator(".today-card", { hasText: text });
const streak = (page: Page) => page.locator(".today-head b");

/** A guest who has been here before, and whose facts the server has. */
async function comeBack(page: Page, now = Date.now()) {
  await post(page, "/guests");
  await post(page, "/me/facts", { facts: aGoodWeek(now) });
  await page.addInitScript(() =>
    Object.assign(localStorage, { "ninefold.hasPlayed": true, "ninefold.hadMistakes": true }),
  );
  await page.goto("/");
}

/** Whether a tap on it would reach it, with no scrolling. */
const isInReach = (control: Locator) =>
  control.evaluate((element) => {
    const { left, top, width, height } = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(left + width / 2, top + height / 2));
  });

test.use({ timezoneId: "UTC", viewport: { width: 390, height: 844 } });

test("after a first game comes Today, with the games to go on with, also offline", async ({ page }) => {
  const older = await arrange(page, { names: ["<b>Zoë</b>", "Ben"] }, ["5-5"]);
  await page.goto("/");
  await expect(headline(page)).toHaveText("Nine boards. One game.");

  await startOnDevice(page, { opponent: "computer" });
  await stored(page);
  await cutOffServer(page);
  await page.getByRole("link", { name: "Ninefold" }).click();

  await expect(headline(page)).toHaveText("Today");
  await expect(card(page, "Back to your game")).toContainText("Your move Against Squirrel");
  await expect(card(page, "Next opponent")).toContainText("Duckling");
  await expect(card(page, "From your own games")).toHaveCount(0);
  await expect(streak(page)).toBeHidden();

  await expect(card(page, "Also in play")).toContainText("Ben to move <b>Zoë</b> and Ben");
  await expect(page.locator(".today-more + .other-ways")).toBeVisible();
  await card(page, "Also in play").click();
  await expect(page).toHaveURL(`/game/${older.id}`);
});

test("Today fills in without moving anything, and its next opponent is one tap away", async ({ page }) => {
  const places = () =>
    page.locator(".today-card, .setup").evaluateAll((all) => all.map((it) => it.getBoundingClientRect().toJSON()));
  const releases = [await hold(page, "**/engine*"), await hold(page, "**/api/**")];
  await comeBack(page);
  await expect(card(page, "Next opponent")).toHaveText("Next opponent");
  const before = await places();

  for (const release of releases) release();
  await expect(streak(page)).toHaveText("3 days running");
  await expect(card(page, "From your own games")).toContainText("1 mistake to retry");
  await expect(card(page, "Puzzle of the day").locator(".board")).toBeVisible();
  await expect(card(page, "How to play")).toBeVisible();
  expect(await places()).toEqual(before);
  await expectAccessible(page);

  await button(page, "Play Otter").click();
  await expect(page.getByRole("list", { name: "Players" })).toContainText("Otter");
  await page.getByRole("link", { name: "Ninefold" }).click();
  await expect(card(page, "Back to your game")).toContainText("Against Otter");
  await expect(card(page, "Next opponent")).toHaveCount(0);
});

test("a slow game keeps a move that was made with no network, and then its result until that is opened", async ({
  page,
  context,
  newVisitor,
}) => {
  const notice = page.getByRole("complementary", { name: "Notice" });
  const ben = await newVisitor();
  const { id } = await arrange(page, { opponent: "friend", days: 3 });
  await arrange(page, {}, ["5-5"]);
  await post(ben, "/guests", { name: "Ben" });
  await post(ben, `/games/${id}/join`);

  await page.goto("/rules");
  await expect(notice).toHaveText("Your move Against Ben");
  await page.getByRole("link", { name: "Ninefold" }).click();
  await expect(card(page, "Against Ben")).toContainText("Your move");
  await expect(notice).toBeHidden();

  await card(page, "Against Ben").click();
  await cutOff(page, "**/moves");
  await play(page, "5-5");
  await expect(page.getByText("Your move is unsent. It is kept for later.").first()).toBeVisible();
  await cutOff(page, `**/api/games/${id}`);
  await page.routeWebSocket("/api/**", (socket) => socket.close());
  await page.reload();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Your move is unsent. It is kept for later.");
  await page.close();

  // A tab cannot be given its sockets back.
  const later = await context.newPage();
  await later.goto("/rules");
  await expect.poll(async () => (await (await ben.request.get(`/api/games/${id}`)).json()).moves).toEqual(["5-5"]);
  await expect.poll(() => later.evaluate(() => localStorage.getItem("ninefold.unsentMoves"))).toBe("{}");

  await later.goto("about:blank");
  await post(ben, `/games/${id}/moves`, { ply: 1, move: "5-1" });
  await post(ben, `/games/${id}/forfeit`);
  await later.goto("/");
  await expect(card(later, "While you were away")).toContainText("You win");
  await card(later, "While you were away").click();
  await expect(button(later, "Rematch")).toBeVisible();
  await later.goBack();
  await expect(card(later, "Player 1 and Player 2")).toBeVisible();
  await expect(card(later, "Against Ben")).toHaveCount(0);
});

test("on a small phone, two at one screen find their names, clock and Play with no scrolling", async ({ page }) => {
  const theirs = () => [
    page.getByLabel("Your name"),
    page.getByLabel("Their name"),
    page.getByLabel("5+3"),
    button(page, "Play"),
  ];
  async function expectInReach(controls: Locator[]) {
    for (const control of controls) await expect.poll(() => isInReach(control), String(control)).toBe(true);
  }

  await page.setViewportSize({ width: 360, height: 640 });
  await comeBack(page);
  await expectInReach([page.getByLabel("Same screen"), button(page, "Play")]);
  await page.getByLabel("Same screen").check();
  await expectInReach(theirs());

  await button(page, "Play").click();
  await play(page, "5-5");
  await expect(legalCells(page)).toHaveCount(8);
  await page.getByRole("link", { name: "Ninefold" }).click();
  await expect(card(page, "Back to your game")).toContainText("Player 1 and Player 2");
  await expectInReach(theirs());
});

test("a streak follows an account over the date line, and neither breaks nor doubles", async ({
  page,
  browser,
  baseURL,
}) => {
  // At this hour it is the 9th in Pago Pago, and the 11th in Kiritimati.
  const now = Date.UTC(2027, 0, 10, 10, 30);
  const solved = (day: string, daysAgo: number) => ({
    kind: "daily",
    day,
    at: now - daysAgo * 86_400_000,
    utc_offset: -660,
  });
  await enrol(page, `Traveller ${test.info().repeatEachIndex}`);
  await post(page, "/me/facts", { facts: [solved("2027-01-08", 1), solved("2027-01-09", 0)] });
  const storageState = await page.context().storageState();

  async function arriveIn(timezoneId: string) {
    const context = await browser.newContext({ baseURL, storageState, timezoneId });
    await context.clock.setFixedTime(now);
    const there = await context.newPage();
    await there.goto("/");
    await expect(streak(there)).toHaveText("2 days running");
    return there;
  }

  const east = await arriveIn("Pacific/Kiritimati");
  await expect(card(east, "Monday 11 January")).toContainText("Solve");
  const { solution } = await (await east.request.get("/api/puzzles/daily?day=2027-01-11")).json();
  await card(east, "Puzzle of the day").click();
  for (const [ply, { move }] of solution.entries()) if (ply % 2 === 0) await play(east, move);
  await expect.poll(async () => (await (await page.request.get("/api/me/progress")).json()).dailies).toHaveLength(3);

  await tab(east, "Play").click();
  await expect(card(east, "Monday 11 January")).toContainText("Solved");
  await expect(streak(east)).toHaveText("2 days running");
  await east.context().close();

  const west = await arriveIn("Pacific/Pago_Pago");
  await expect(card(west, "Saturday 9 January")).toContainText("Solved");
  await west.context().close();
});
