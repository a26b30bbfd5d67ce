// What the page tells of a game while the player is on another screen.
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./fixtures";
import { meet, seek } from "./meeting";
import { post } from "./members";
import { arrange, button, gameId, headline, legalCells, play } from "./player";
import { layCable } from "./server";

const notice = (page: Page) => page.getByRole("complementary", { name: "Notice" });

test("a host on another screen is told that the friend has come", async ({ page, newVisitor }) => {
  const { id } = await arrange(page, { opponent: "friend", clock: { seconds: 300 } });
  await page.goto("/rules");
  const friend = await newVisitor();
  await post(friend, "/guests", { name: "Ben <b>" });
  await post(friend, `/games/${id}/join`);

  await expect(notice(page)).toHaveText(/Ben <b> joined Move within \d+ s/);
  await expect(page).toHaveTitle(/Ben <b> joined/);
  await expectAccessible(page);

  await notice(page).getByRole("link").click();
  await expect(legalCells(page)).toHaveCount(81);
  await expect(notice(page)).toBeHidden();
});

test("a turn, an offer and the end are told, and what is dismissed is not told again", async ({ page, newVisitor }) => {
  const { id } = await arrange(page, { opponent: "friend" });
  const friend = await newVisitor();
  await post(friend, "/guests", { name: "Ben" });
  await post(friend, `/games/${id}/join`);
  await post(page, `/games/${id}/moves`, { ply: 0, move: "5-5" });
  await page.clock.install();
  await page.goto("/rules");

  await post(friend, `/games/${id}/moves`, { ply: 1, move: "5-1" });
  await expect(notice(page)).toHaveText("Your move Against Ben");
  await button(page, "Dismiss").click();
  await expect(page).toHaveTitle(/How to play/);

  const stream = page.waitForEvent("websocket").then((socket) => socket.waitForEvent("framereceived"));
  await page.reload();
  await stream;
  await page.clock.runFor(2000);
  await expect(notice(page)).toBeHidden();

  await post(friend, `/games/${id}/draw`);
  await expect(notice(page)).toHaveText("Draw offered By Ben");
  await post(friend, `/games/${id}/forfeit`);
  await expect(notice(page)).toHaveText("You won Against Ben");
});

test("a notice counts down to the flag if that comes first, and tells of a cut", async ({
  page,
  newVisitor,
  server,
}) => {
  const [friend, cable] = [await newVisitor(), await layCable(server)];
  const { id } = await arrange(page, { opponent: "friend", clock: { seconds: 29 } });
  await page.goto(`${cable.url}/rules`);
  await post(friend, "/guests");
  await post(friend, `/games/${id}/join`);
  await post(page, `/games/${id}/moves`, { ply: 0, move: "5-5" });
  await post(friend, `/games/${id}/moves`, { ply: 1, move: "5-1" });
  await expect(notice(page)).toContainText("Move within");
  expect(Number((await notice(page).innerText()).match(/within (\d+)/)?.[1])).toBeLessThanOrEqual(30);

  cable.cut();
  await expect(notice(page)).toHaveText("Reconnecting… Your game goes on");
  cable.mend();
  await expect(notice(page)).toContainText("Move within");
});

test("once the time to move is up, a notice says that the opponent may claim", async ({ page, newVisitor }) => {
  const friend = await newVisitor();
  const { id } = await arrange(page, { opponent: "friend", clock: { seconds: 300 } });
  await post(friend, "/guests");
  await post(friend, `/games/${id}/join`);
  await post(page, `/games/${id}/moves`, { ply: 0, move: "5-5" });
  await post(friend, `/games/${id}/moves`, { ply: 1, move: "5-1" });

  await page.routeWebSocket("/api/me/ws", (socket) => {
    socket.connectToServer().onMessage((state) => socket.send(String(state).replace(/"claim_at":\d+/, '"claim_at":1')));
  });
  await page.goto("/rules");
  await expect(notice(page)).toContainText("They may claim it");
});

test("a rematch that is offered holds while its player looks at the review", async ({ page, newVisitor }) => {
  const ben = await newVisitor();
  await meet(page, ben);
  await play(page, "5-5");
  await play(ben, "5-1");
  await post(ben, `/games/${gameId(ben)}/forfeit`);
  await button(page, "Rematch").click();
  await expect(page.getByRole("alert")).toHaveText("You offered a rematch");
  await page.getByRole("link", { name: "Review" }).click();

  await button(ben, "Accept").click();
  await expect(notice(page)).toContainText("Ben joined");
});

test("a search goes on from another screen, where it is cancelled or paired", async ({ page, newVisitor }) => {
  async function seekAndLookAway() {
    await seek(page, "3+2");
    await expect(headline(page)).toHaveText("Looking for an opponent");
    await page.getByRole("link", { name: "Account" }).click();
    await expect(notice(page)).toContainText("Searching");
  }

  await seekAndLookAway();
  await button(page, "Cancel the search").click();
  await expect(notice(page)).toBeHidden();

  await seekAndLookAway();
  const other = await newVisitor();
  await seek(other, "3+2");
  await expect(notice(page)).toContainText("You are paired");
  await notice(page).getByRole("link").click();
  for (const player of [page, other]) await expect(player.locator(".clock")).toHaveCount(2);
  expect(gameId(page)).toBe(gameId(other));
});
