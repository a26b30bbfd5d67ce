// How two people come to an online game.
import type { Page } from "@playwright/test";
import { expect } from "./fixtures";
import { button, gameId, sitDown } from "./player";

/** Ada, who is X and first, and Ben sit down to a game. */
export async function meet(ada: Page, ben: Page, setup: object = {}, bensWay = "") {
  await sitDown(ada, { opponent: "friend", names: ["Ada"], ...setup });
  await ben.goto(`${bensWay}/game/${gameId(ada)}`);
  await ben.getByLabel("Your name").fill("Ben");
  await button(ben, "Take the seat").click();
  await expect(ada.getByRole("img", { name: "Connected" })).toHaveCount(2);
}

export async function seek(page: Page, clock: string, way = "") {
  await page.goto(`${way}/`);
  await page.getByLabel("Anyone").check();
  await page.getByLabel(clock).check();
  await button(page, "Find an opponent").click();
}
