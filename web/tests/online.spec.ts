import { expect, expectAccessible, test } from "./fixtures";
import { meet, seek } from "./meeting";
import { agree, arrange, button, cell, detail, gameId, headline, marks, play, sitDown, stored, tally } from "./player";
import { layCable } from "./server";

test("a link invites a friend, whose click takes the seat, and later visitors watch", async ({
  page: ada,
  newVisitor,
}) => {
  await ada.goto("/");
  await ada.getByLabel("Invite").check();
  await ada.getByLabel("Most boards").check();
  await ada.getByLabel("Custom").check();
  await ada.getByLabel("Minutes each").fill("7");
  await ada.getByLabel("Extra seconds a move").fill("4");
  await ada.getByLabel("Your name").fill("Ada");
  await button(ada, "Get a link").click();
  await expect(ada.getByAltText("QR code of the link")).not.toHaveJSProperty("naturalWidth", 0);
  await expectAccessible(ada);

  const [ben, cleo] = [await newVisitor(), await newVisitor()];
  for (const visitor of [ben, cleo]) {
    await visitor.goto(await ada.getByLabel("Link to this game").inputValue());
    await expect(headline(visitor)).toHaveText("Ada invites you to play");
    await expect(visitor.getByText("Most boards · 7+4")).toBeVisible();
  }
  await expectAccessible(ben);
  expect((await stored(ada)).status).toBe("waiting");

  await ben.getByLabel("Your name").fill("Ben");
  await button(ben, "Take the seat").click();
  await expect(cleo.getByRole("list", { name: "Players" })).toContainText(/Ada.*Ben/);
  await cell(cleo, "5-5").click({ force: true });
  await expect(detail(cleo)).toHaveText("You are watching this game");
  await expect(button(cleo, "Forfeit")).toBeHidden();
  expect((await stored(ada)).moves).toEqual([]);
});

test("two players and a spectator go through a cut connection and a restart to a rematch", async ({
  page: ada,
  newVisitor,
  server,
}) => {
  const [ben, cleo, cable] = [await newVisitor(), await newVisitor(), await layCable(server)];
  await meet(ada, ben, { rules: "classic" }, cable.url);
  await cleo.goto(ada.url());
  await expect(ada).toHaveTitle(/Your move/);
  await play(ada, "1");
  await expect(ben).toHaveTitle(/Your move/);
  await expect(ada).toHaveTitle(/Ada vs Ben/);
  await play(ben, "4");
  await expect(marks(ada)).toHaveCount(2);

  cable.cut();
  await expect(ben.getByRole("alert")).toContainText("Reconnecting");
  await expect(ada.locator(".player.o").getByRole("img", { name: "Away" })).toBeVisible();
  await play(ada, "2");
  await expect(marks(cleo)).toHaveCount(3);
  cable.mend();
  await play(ben, "5");
  await expect(marks(cleo)).toHaveCount(4);
  await expect(ada.getByRole("img", { name: "Connected" })).toHaveCount(2);

  await server.kill();
  await expect(cleo.getByRole("alert")).toContainText("Reconnecting");
  await server.start();
  await play(ada, "3");
  await expect(headline(ada)).toHaveText("You win!");
  await expect(headline(ben)).toHaveText("Ada wins");
  await expect(headline(cleo)).toHaveText("Ada wins!");

  await button(ben, "Rematch").click();
  await expect(ada.getByRole("alert")).toHaveText("Ben wants a rematch");
  await button(ada, "Accept").click();
  for (const page of [ada, ben, cleo]) await expect(marks(page)).toHaveCount(0);
  await expect(tally(ada)).toHaveText("1 – 0 · 0 draws");
  await expect(tally(ben)).toHaveText("0 – 1 · 0 draws");
  expect(gameId(cleo)).toBe(gameId(ada));
});

test("a game can be aborted before both have moved, and only forfeited after", async ({ page: ada, newVisitor }) => {
  const ben = await newVisitor();
  await meet(ada, ben, { rules: "classic" });
  await button(ben, "Abort").click();
  await expect(headline(ada)).toHaveText("Game called off");

  await meet(ada, ben, { rules: "classic" });
  await play(ada, "5");
  await play(ben, "1");
  await button(ben, "Forfeit").click();
  await expect(button(ben, "Abort")).toBeHidden();
  await agree(ben, "Forfeit");
  await expect(detail(ada)).toHaveText("Ben forfeited");
});

test("when a player has left a timed game, the other may claim it once the server agrees", async ({
  page: ada,
  newVisitor,
}) => {
  const ben = await newVisitor();
  await ada.clock.install();
  await meet(ada, ben, { rules: "classic", clock: { seconds: 600, increment: 0 } });
  await play(ada, "5");
  await play(ben, "1");
  await play(ada, "9");
  await ben.close();
  await expect(ada.getByText(/You can claim the win in \d+ s/)).toBeVisible();

  // Only the page's time moves on, so the server finds the claim early.
  await ada.clock.fastForward(40_000);
  await button(ada, "Claim the win").click();
  await expect(ada.getByText("has been gone for 40 seconds")).toBeVisible();
});

test("a clock at one screen runs down, and the flag falls with no one asking", async ({ page }) => {
  await sitDown(page, { clock: { seconds: 2, increment: 0 } }, ["5-5", "5-1"]);
  await expect(detail(page)).toHaveText("Player 1 ran out of time");
  await expect(page.getByLabel("Clock of Player 1")).toHaveText("0.0");
});

test("a withdrawn invitation says so", async ({ page, newVisitor }) => {
  const { id } = await arrange(page, { opponent: "friend" });
  const friend = await newVisitor();
  for (const visitor of [page, friend]) await visitor.goto(`/game/${id}`);
  await button(page, "Cancel").click();
  await expect(page).toHaveURL("/");
  await expect(headline(friend)).toHaveText("This game was called off");
});

test("quick pairing brings two people together", async ({ page, newVisitor }) => {
  const other = await newVisitor();
  await seek(page, "3+2");
  await expect(headline(page)).toHaveText("Looking for an opponent");
  await seek(other, "3+2");
  for (const player of [page, other]) await expect(player.locator(".clock")).toHaveText(["3:00", "3:00"]);
  expect(gameId(page)).toBe(gameId(other));
});

test("a search that ended during a cut says so, and can be begun again", async ({ page, server }) => {
  const cable = await layCable(server);
  await seek(page, "10+5", cable.url);
  await expect(headline(page)).toHaveText("Looking for an opponent");

  cable.cut();
  await expect(page.getByRole("status")).toContainText("A search ends once the connection has been lost");
  await expect(await page.request.post(`/api/games/${gameId(page)}/cancel`)).toBeOK();
  cable.mend();
  await expect(headline(page)).toHaveText("The search has ended");

  await button(page, "Search again").click();
  await expect(headline(page)).toHaveText("Looking for an opponent");
  expect(await stored(page)).toMatchObject({ status: "waiting", clock: { seconds: 600, increment: 5 } });
  await button(page, "Cancel").click();
  await expect(page).toHaveURL(`${cable.url}/`);
});

test("quick pairing says when nobody is there, and offers the computer as what it is", async ({ page }) => {
  await page.clock.install();
  await seek(page, "1+1");
  await expectAccessible(page);
  await page.clock.fastForward(5000);
  await expect(page.getByRole("status")).toContainText("No one else is looking");
  await button(page, "Play the computer").click();
  await expect(page.getByRole("list", { name: "Players" })).toContainText("Level 3");
});

test("a cut says that the move is unsent, the clock runs and a claim is near", async ({
  page: ada,
  newVisitor,
  server,
}) => {
  const [ben, cable] = [await newVisitor(), await layCable(server)];
  await meet(ada, ben, { clock: { seconds: 600, increment: 0 } }, cable.url);
  await play(ada, "5-5");
  await play(ben, "5-1");
  await play(ada, "1-5");
  await expect(marks(ben)).toHaveCount(3);

  cable.cut();
  await play(ben, "5-9");
  await expect(headline(ben)).toHaveText("Sending your move…");
  await expect(ben.locator(".prompt")).toHaveText(
    /^Reconnecting… Your move is unsent. Your clock runs. Ada may claim the game in \d+ s.$/,
  );
  const clock = ben.getByLabel("Your clock");
  await expect(clock).not.toHaveText(await clock.innerText());
  await expectAccessible(ben);

  cable.mend();
  await expect(marks(ada)).toHaveCount(4);
  await expect(ben.locator(".prompt")).toBeHidden();
});
