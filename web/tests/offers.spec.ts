import { expect, expectAccessible, test } from "./fixtures";
import { meet } from "./meeting";
import { enrol, password, post } from "./members";
import { button, detail, gameId, marks, play, stored } from "./player";

test("offers are declined, withdrawn and accepted", async ({ page: ada, newVisitor }) => {
  const ben = await newVisitor();
  await meet(ada, ben, { clock: { seconds: 600, increment: 5 } });
  await play(ada, "5-5");
  await play(ben, "5-1");
  await play(ada, "1-5");

  await button(ada, "Take back").click();
  await expect(ben.getByRole("alert")).toHaveText("Ada asks to take back");
  await expectAccessible(ben);
  await button(ben, "Accept").click();
  for (const page of [ada, ben]) await expect(marks(page)).toHaveCount(2);

  await button(ben, "Draw").click();
  await button(ada, "Decline").click();
  await expect(ben.getByRole("alert")).toHaveText("Ada declined the draw.");
  await button(ben, "Draw").click();
  await expect(ada.getByRole("alert")).toHaveText("Ben offers a draw");
  await button(ben, "Withdraw").click();
  await expect(ada.getByRole("alert")).toBeHidden();
  await button(ada, "Draw").click();
  await button(ben, "Accept").click();
  for (const page of [ada, ben]) await expect(detail(page)).toHaveText("By agreement");
});

test("a late Accept neither accepts the offer that came after, nor makes one", async ({ page: ada, newVisitor }) => {
  const ben = await newVisitor();
  await meet(ada, ben);
  await play(ada, "5-5");
  await play(ben, "5-1");
  await button(ben, "Take back").click();

  await ada.route("**/accept", async (route) => {
    await button(ben, "Withdraw").click();
    await button(ben, "Draw").click();
    await expect(ben.getByRole("alert")).toHaveText("You offered a draw");
    await route.continue();
  });
  await button(ada, "Accept").click();

  await expect(ada.getByText("That offer is no longer open.")).toBeVisible();
  expect(await stored(ada)).toMatchObject({ moves: ["5-5", "5-1"], offer: { kind: "draw", by: "o" } });
});

test("the offer of an opponent who is away can be answered", async ({ page: ada, newVisitor }) => {
  const ben = await newVisitor();
  await meet(ada, ben, { clock: { seconds: 600, increment: 0 } });
  await play(ada, "5-5");
  await play(ben, "5-1");
  await play(ada, "1-5");
  await ben.goto("/rules");
  await expect(ada.getByRole("alert")).toHaveText("Ben is away.");

  await post(ben, `/games/${gameId(ada)}/draw`);
  await button(ada, "Accept").click();
  await expect(detail(ada)).toHaveText("By agreement");
});

test("a guest is marked, and a deleted account is offered no rematch", async ({ page: ada, newVisitor }) => {
  const ben = await newVisitor();
  await meet(ada, ben, { rules: "classic" });
  await expect(ada.locator(".player.o")).toContainText("Guest");
  await play(ada, "5");
  await play(ben, "1");
  await enrol(ben, "Benedict");
  await post(ben, `/games/${gameId(ada)}/forfeit`);
  await button(ada, "Rematch").click();
  await expect(button(ada, "Withdraw")).toBeVisible();

  await expect(await ben.request.delete("/api/account", { data: { password } })).toBeOK();
  await ada.reload();
  await expect(ada.locator(".player.o")).toContainText("Former player");
  await expect(button(ada, "Rematch").or(button(ada, "Withdraw"))).toHaveCount(0);
});
