import { expect, expectAccessible } from "./fixtures";
import { meet } from "./meeting";
import { enrol, post, test } from "./members";
import { button, headline, play } from "./player";

test("a friend is followed, seen online and challenged, and the slow game waits under Today", async ({
  page: ada,
  newVisitor,
}) => {
  const ben = await newVisitor();
  await Promise.all([enrol(ada, "Ada"), enrol(ben, "Ben")]);
  await ben.goto("/learn");

  await ada.goto("/friends");
  await ada.getByLabel("An account's name").fill("ben");
  await button(ada, "Follow").click();
  await expect(ada.getByText("Online", { exact: true })).toBeVisible();
  await expectAccessible(ada);
  await button(ada, "Challenge Ben").click();
  await ada.getByLabel("3 days").check();
  await button(ada, "Send the challenge").click();
  await expect(headline(ada)).toHaveText("Waiting for Ben");

  await expect(ben).toHaveTitle(/^\(1\) /);
  await ben.getByRole("link", { name: "A challenge From Ada" }).click();
  await button(ben, "Take the seat").click();
  await expect(ada.getByRole("timer")).toHaveText("3 days left");

  const { you, first } = await (
    await ada.request.get(`/api${new URL(ada.url()).pathname.replace("game", "games")}`)
  ).json();
  const [mover, waiter] = you.includes(first) ? [ada, ben] : [ben, ada];
  await waiter.goto("/");
  await expect(waiter.getByRole("link", { name: /3 days left .* to move/ })).toBeVisible();
  await expect(waiter).toHaveTitle("Ninefold");

  await play(mover, "5-5");
  await expect(waiter.getByRole("link", { name: /3 days left Your move/ })).toBeVisible();
  await expect(waiter).toHaveTitle(/^\(1\) /);
  await expect(mover).not.toHaveTitle(/^\(/);

  await waiter.route("/api/**", (route) => route.abort());
  await waiter.routeWebSocket("/api/**", (socket) => socket.close());
  await waiter.reload();
  await expect(waiter.getByText("Online games are waiting")).toBeVisible();
  await expect(waiter.getByText("Before your first game")).toHaveCount(0);
});

test("a challenge and a tournament wait under Today, and a challenger hears of a refusal", async ({
  page: ada,
  newVisitor,
}) => {
  const ben = await newVisitor();
  await Promise.all([enrol(ada, "Ada"), enrol(ben, "Ben")]);
  await post(ben, "/tournaments", { name: "Lunch", system: "arena", minutes: 20, clock: { seconds: 180 } });
  await post(ada, "/games", { opponent: "friend", days: 3, challenge: { name: "Ben" } });
  await ada.goto("/games");
  await expect(ada.getByRole("main").getByText("Ben", { exact: true })).toBeVisible();
  await ada.goto("/");
  await expect(ada.getByRole("link", { name: /Waiting for Ben/ })).toBeVisible();

  await ben.goto("/");
  await expect(ben.getByRole("link", { name: /Your tournament Lunch/ })).toBeVisible();
  await ben
    .getByRole("main")
    .getByRole("link", { name: /A challenge from Ada/ })
    .click();
  await ada.goto("about:blank");
  await button(ben, "Decline").click();
  await expect(ben).not.toHaveTitle(/^\(/);

  await ada.goto("/");
  await ada.getByRole("link", { name: "Not accepted By Ben" }).click();
  await expect(ada.getByText("Ben declined the challenge.")).toBeVisible();
});

test("players say fixed phrases, and one blocks the other", async ({ page: ada, newVisitor }) => {
  const ben = await newVisitor();
  await meet(ada, ben);

  await button(ada, "Good luck").click();
  await expect(ben.getByRole("alert")).toHaveText("Ada: “Good luck”");
  await expect(ben.getByRole("main").getByText("Ada: “Good luck”")).toBeVisible();

  await button(ben, "More about Ada").click();
  await expectAccessible(ben);
  await button(ben, "Block").click();
  await expect(ben.getByText("Ada is blocked.")).toBeVisible();
  await expect(ben.getByText("Ada: “Good luck”")).toHaveCount(0);

  await ben.goto(`/game/${(await post(ada, "/games", { opponent: "friend" })).id}`);
  await button(ben, "Take the seat").click();
  await expect(ben.getByText("You and this player cannot meet.")).toBeVisible();

  // The block was of a guest, and not of whoever has an account of that name.
  await enrol(await newVisitor(), "Ada");
  await ben.goto("/player/Ada");
  await button(ben, "Follow").click();
  await expect(ben.getByRole("link", { name: "Following" })).toBeVisible();
  await expect(button(ben, "Challenge")).toBeEnabled();
});

test.describe("with a service worker", () => {
  test.use({ contextOptions: { serviceWorkers: "allow" } });

  test("a push notice is shown for its game", async ({ page, context }) => {
    const starting = context.waitForEvent("serviceworker");
    await page.goto("/");

    // The headless shell has neither a push service nor a place for notices, so this stands in for both.
    const shown = await (await starting).evaluate(`new Promise((resolve) => {
      self.registration.showNotification = (...given) => new Promise(() => resolve(given));
      dispatchEvent(new PushEvent("push", { data: '{"title": "Your move", "body": "A day", "game": "abc"}' }));
    })`);
    expect(shown).toEqual(["Your move", { body: "A day", tag: "abc" }]);
  });
});
