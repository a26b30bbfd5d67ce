import { expect, expectAccessible, test } from "./fixtures";
import { enrol, post } from "./members";
import { button } from "./player";

test("a moderator suspends a player who was reported, and that player is told", async ({
  page: moderator,
  newVisitor,
  server,
}) => {
  const cheat = await newVisitor();
  await Promise.all([enrol(moderator, "Ms Warden"), enrol(cheat, "Cheetah")]);
  server.makeModerator("Ms Warden");
  await post(moderator, "/reports", { name: "Cheetah", reason: "cheating" });
  await cheat.goto("/");

  await moderator.goto("/moderation");
  await button(moderator, "Act on Cheetah").click();
  await button(moderator, "Suspend").click();
  await moderator.getByRole("dialog", { name: "Suspend Cheetah?" }).getByText("Suspend", { exact: true }).click();

  await expect(moderator.getByText("Suspended Cheetah")).toBeVisible();
  await expectAccessible(moderator);
  await expect(cheat.getByText("Suspended From online play")).toBeVisible();
});
