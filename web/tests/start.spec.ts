import { withoutDevice } from "./device";
import { expect, test } from "./fixtures";
import { button, headline, legalCells, marks, stored } from "./player";
import { hold, tab } from "./student";

test("one click leads from the first screen, through the toss, to a game", async ({ page, baseURL }) => {
  const elsewhere: string[] = [];
  page.on("request", (request) => request.url().startsWith(`${baseURL}/`) || elsewhere.push(request.url()));
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("/");
  await button(page, "Play").click();
  const verdict = await (
    await page.waitForFunction(() => document.querySelector("[data-step=verdict] strong")?.textContent)
  ).jsonValue();
  await expect(legalCells(page).first()).toBeVisible();

  const game = await stored(page);
  expect(game).toMatchObject({ rules: "standard", opponent: "computer", tossed: { mark: true, first: true } });
  expect(verdict).toBe(game.first === game.host ? "You go first" : "Squirrel goes first");
  await expect(marks(page)).toHaveCount(game.first === game.host ? 0 : 1);
  expect(elsewhere).toEqual([]);
});

test("names, marks and the first move can be chosen, and names stay text", async ({ page }) => {
  await page.goto("/");
  await page.getByLabel("Same screen").check();
  await page.getByLabel("Open boards").check();
  await page.getByLabel("Your name").fill("<b>Zoë</b>");
  await page.getByLabel("Their name").fill("🦊".repeat(41));
  await page.getByText("Marks and first move").click();
  await page.getByRole("group", { name: "Your mark" }).getByLabel("O", { exact: true }).check();
  await page.getByRole("group", { name: "First move" }).getByLabel("O", { exact: true }).check();
  await button(page, "Play").click();

  await expect(headline(page)).toHaveText("<b>Zoë</b> to move: any open board");
  expect(await stored(page)).toMatchObject({
    rules: "open-boards",
    first: "o",
    players: { o: { name: "<b>Zoë</b>" }, x: { name: "🦊".repeat(40) } },
  });
});

test("classic starts at the level that never loses", async ({ page }) => {
  await page.goto("/");
  await page.getByLabel("Classic").check();
  await expect(page.getByLabel("Level")).toHaveValue("10");
  await button(page, "Play").click();
  await expect(page.getByRole("list", { name: "Players" })).toContainText("SphinxLevel 10");
});

test("a game against the computer has no clock, unless one is chosen for it", async ({ page }) => {
  await page.goto("/");
  await page.getByLabel("Same screen").check();
  await page.getByLabel("1+1").check();
  await page.getByLabel("Computer").check();
  await expect(page.getByLabel("None")).toBeChecked();

  await page.getByLabel("3+2").check();
  await button(page, "Play").click();
  await expect(page.getByLabel("Clock of Squirrel")).toBeVisible();
  expect(await stored(page)).toMatchObject({ opponent: "computer", clock: { seconds: 180, increment: 2 } });
});

test("settings are remembered", async ({ page }) => {
  await page.goto("/");
  await button(page, "Settings").click();
  await page.getByLabel("Dark").check();
  await page.getByRole("combobox", { name: "Music" }).selectOption("Paper lanterns");
  await page.getByLabel("Volume of music").fill("0.2");
  await page.getByLabel("Volume of sounds").fill("0.9");
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(19, 22, 28)");
  await button(page, "Settings").click();
  await expect(page.getByRole("combobox", { name: "Music" })).toHaveValue("lanterns");
  await expect(page.getByLabel("Volume of music")).toHaveValue("0.2");
  await expect(page.getByLabel("Volume of sounds")).toHaveValue("0.9");
});

test("settings that are damaged or unknown give way to the defaults", async ({ page }) => {
  await page.addInitScript(() => {
    const settings = { theme: "{", rules: '"hexagons"', level: "99", name: "7", opponent: "null", music: '"polka"' };
    for (const [name, value] of Object.entries(settings)) localStorage.setItem(`ninefold.${name}`, value);
  });
  await page.goto("/");
  await button(page, "Play").click();
  await expect(page.getByRole("list", { name: "Players" })).toContainText("Squirrel");
  expect((await stored(page)).rules).toBe("standard");
});

test("a remembered game that the server no longer has gives way to the start screen", async ({ page }) => {
  await page.addInitScript(() => localStorage.setItem("ninefold.unfinishedGame", '"nothing"'));
  await page.goto("/");
  await expect(button(page, "Play")).toBeVisible();
  await expect(page.getByRole("link", { name: "Back to your game" })).toBeHidden();
});

test("a file that is not music is refused by name", async ({ page }) => {
  await page.goto("/");
  await button(page, "Settings").click();
  await page
    .locator("[type=file]")
    .setInputFiles({ name: "notes.mp3", mimeType: "audio/mpeg", buffer: Buffer.from("la") });
  await expect(page.getByRole("alert")).toContainText("“notes.mp3” cannot be played");
  await expect(page.getByRole("combobox", { name: "Music" })).toHaveValue("silence");
});

test("an unknown game or address says so, and leads to the start", async ({ page }) => {
  for (const address of ["/game/nothing", "/nowhere"]) {
    await page.goto(address);
    await expect(headline(page)).toHaveText("Nothing here");
  }
  await page.getByRole("link", { name: "Start a game" }).click();
  await expect(button(page, "Play")).toBeVisible();
});

test("a slow start shows that it is at work, and does not fetch back a player who has gone on", async ({ page }) => {
  await withoutDevice(page);
  await page.goto("/");
  const release = await hold(page, "**/api/games");
  await button(page, "Play").click();
  await expect(button(page, "Play")).toHaveCSS("cursor", "progress");
  await tab(page, "Learn").click();

  const answered = page.waitForEvent("requestfinished", (request) => request.url().endsWith("/api/games"));
  release();
  await answered;
  await page.getByRole("link", { name: "My games" }).click();
  await expect(page.getByRole("link", { name: "Resume" })).toBeVisible();
  await page.goBack();
  await expect(page).toHaveURL("/learn");
});

test("on a phone, choices that open come into view above the button", async ({ page }) => {
  async function expectAboveTheButton(name: string) {
    const [field, foot] = [
      page.getByRole("group", { name }).or(page.getByLabel(name)),
      page.locator(".setup-foot button"),
    ];
    const gap = async () => {
      const [above, below] = [await field.boundingBox(), await foot.boundingBox()];
      return above && below && below.y - above.y - above.height;
    };
    await expect.poll(gap).toBeGreaterThanOrEqual(0);
  }

  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("/");
  await page.getByLabel("Custom").check();
  await expectAboveTheButton("Minutes");
  await page.getByText("Name, mark and first move").click();
  await expectAboveTheButton("Your mark");

  await page.setViewportSize({ width: 360, height: 640 });
  await page.getByLabel("Invite").check();
  await page.evaluate(() => scrollTo(0, 0));
  await page.getByLabel("Days", { exact: true }).dispatchEvent("click");
  await expectAboveTheButton("Days for each move");
});

test("Back closes the settings", async ({ page }) => {
  await page.goto("/");
  await tab(page, "Learn").click();
  await button(page, "Settings").click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
});
