import { spawn } from "node:child_process";
import { expect, expectAccessible } from "./fixtures";
import { enrol, test } from "./members";
import { agree, button, legalCells, marks, myTurn } from "./player";
import { binary } from "./server";

test("the command shown with a token seats a bot, which plays until it is revoked", async ({ page, newVisitor }) => {
  await enrol(page, "Ada");
  await page.goto("/account");
  await page.getByText("Your bots").click();
  await page.getByLabel("Name of a new bot").fill("Deep Nine");
  await button(page, "Make a token").click();
  const command = (await page.getByRole("textbox", { name: "Command" }).inputValue()).split(" ");
  await expectAccessible(page);
  await button(page, "Done").click();
  // The same name again would end that token, so the page asks first.
  await page.getByLabel("Name of a new bot").fill("deep nine");
  await button(page, "Make a token").click();
  await agree(page, "Cancel");
  const bot = spawn(
    binary,
    command.slice(1).map((word) => (word === "ninefold" ? binary : word)),
    { stdio: "ignore" },
  );
  try {
    const guest = await newVisitor();
    await guest.goto("/player/Deep Nine");
    await guest.getByRole("link", { name: "Challenge" }).click();
    await expect(guest.getByRole("link", { name: "Deep Nine" })).toContainText("Bot");
    await guest.getByRole("radio", { name: "Classic" }).check();
    await expectAccessible(guest);
    await button(guest, "Challenge Deep Nine").click();
    await expect(guest.getByRole("listitem").filter({ hasText: "Deep Nine" })).toContainText("Bot");
    await expect(guest.getByText("More about Deep Nine")).toBeVisible();
    await myTurn(guest);
    const before = await marks(guest).count();
    await legalCells(guest).first().click();
    await expect(marks(guest)).toHaveCount(before + 2);

    await button(page, "Revoke Deep Nine").click();
    await agree(page, "Revoke");
    await expect(page.getByRole("link", { name: "Deep Nine" })).toBeHidden();
    await guest.goto("/bots");
    await expect(guest.getByText("No bot is online")).toBeVisible();
  } finally {
    bot.kill();
  }
});
