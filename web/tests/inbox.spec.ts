// What the page tells of a game while the player is on another screen.
import type { Page } from "@playwright/test";
import { expect, expectAccessible } from "./fixtures";
import { seek } from "./meeting";
import { post, test } from "./members";
import { arrange, button, gameId, headline, legalCells } from "./player";

const notice = (page: Page) => page.getByRole("complementary", { name: "Notice" });

test("a host on another screen is told that the friend has come", async ({ page, newVisitor }) => {
  const { id } = await arrange(page, { opponent: "friend", clock: { seconds: 300 } });
  await page.goto("/rules");
  const friend = await newVisitor();
  await post(friend, "/guests", { name: "Ben <b>" });
  await post(friend, `/games/${id}/join`);

  await expect(notice(page)).toHaveText(/Ben <b> has come Move within \d+ s/);
  await expect(page).toHaveTitle(/Ben <b> has come/);
  await expectAccessible(page);

  await notice(page).getByRole("link").click();
  await expect(legalCells(page)).toHaveCount(81);
  await expect(notice(page)).toBeHidden();
});

test("a turn and an offer are told, and what is dismissed is not told again", async ({ page, newVisitor }) => {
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
  await expect(notice(page)).toHaveText("Draw offered Against Ben");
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
