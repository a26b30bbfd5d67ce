import { readFile } from "node:fs/promises";
import type { Page } from "@playwright/test";
import { allSent, cutOffServer, items, withoutDevice } from "./device";
import { expect, expectAccessible, test } from "./fixtures";
import { agree, button, cell, headline, marks, play } from "./player";
import { expectControlsInReach, link, tab } from "./student";

const comment = (page: Page) => page.getByRole("region", { name: "Comment", exact: true });
const arrows = (page: Page) => page.locator(".arrows");
const cards = (page: Page) => page.getByRole("main").getByRole("listitem").getByRole("link");

// The engine has no part in these, and would only slow them.
test.beforeEach(async ({ page }) => {
  await page.goto("/rules");
  await page.evaluate(() => localStorage.setItem("ninefold.analysisEngine", "false"));
});

async function write(page: Page, text: string) {
  await button(page, "Comment or draw").click();
  await expect(page.getByRole("textbox")).toBeFocused();
  await page.getByRole("textbox").fill(text);
  await button(page, "Done").click();
}

async function saved(page: Page, click: string): Promise<Buffer> {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, click).click()]);
  return readFile(await download.path());
}

test("an analysis keeps its lines, comments and arrows, wherever the player goes", async ({ page, context }) => {
  await page.goto("/analysis?moves=5-5,5-1,1-9&ply=1");
  await play(page, "5-2");
  await write(page, "Quiet <b>");
  await button(page, "Comment or draw").click();
  await button(page, "Arrows").click();
  await cell(page, "2-5").press("Enter");
  await cell(page, "5-5").press("Enter");
  await cell(page, "1-1").dragTo(cell(page, "9-9"));
  await expectAccessible(page);
  await page.reload();
  await expect(button(page, "Arrows")).toHaveAttribute("aria-pressed", "true");
  await page.getByRole("textbox").press("Escape");
  await cell(page, "3-3").click({ button: "right", force: true });

  const returns = [
    () =>
      button(page, "Set up")
        .click()
        .then(() => link(page, "Back to the analysis").click()),
    () =>
      tab(page, "Learn")
        .click()
        .then(() => page.goBack()),
    () => page.reload(),
  ];
  for (const comeBack of returns) {
    await comeBack();
    await expect(comment(page)).toHaveText("Quiet <b>");
    await expect(arrows(page)).toHaveAccessibleName(/2-5 to 5-5.*1-1 to 9-9.*ring around 3-3/);
    await expect(button(page, "Main line")).toHaveAttribute("aria-pressed", "false");
  }
  await expectControlsInReach(page);

  const second = await context.newPage();
  await second.goto(page.url());
  await button(second, "Promote this variation").click();
  await expect(button(page, "Main line")).toHaveAttribute("aria-pressed", "true");

  await button(page, "All lines").click();
  await agree(page, "2. 1-9");
  await expect(marks(page)).toHaveCount(3);
  await button(page, "Delete this variation").click();
  await agree(page, "Delete");
  await expect(second.getByRole("region", { name: "Variations" })).toHaveCount(0);
  await expect(comment(second)).toBeVisible();
});

test("a study goes out as a record, a link and a file, and comes back whole", async ({ page, newVisitor }) => {
  await page.goto("/analysis?moves=5-5");
  await write(page, "Best :}\n(by far)");
  await button(page, "Study").click();
  await page.getByLabel("Name").fill('A "centre" [study]');
  await button(page, "Add a chapter").click();
  await button(page, "Study").click();
  await button(page, "Delete chapter 2").click();
  await button(page, "Delete").click();
  await button(page, "Close").click();
  await button(page, "Set up").click();
  await button(page, "Add to the study").click();
  await button(page, "Study").click();
  await page.getByLabel("Name of chapter 2").fill("Replies");
  await button(page, "Move chapter 2 up").click();
  await expectAccessible(page);
  const record = await saved(page, "Download as a record");
  await button(page, "Close").click();
  await button(page, "Chapter 2").click();
  await button(page, "Next move").click();
  await allSent(page);

  const reader = await newVisitor();
  await withoutDevice(reader);
  await reader.goto(page.url());
  await expect(comment(reader)).toHaveText("Best :}\n(by far)");
  await expect(button(reader, "Comment or draw")).toHaveCount(0);
  await play(reader, "5-2");
  await expect(reader.getByRole("alert")).toContainText("not kept");
  await button(reader, "Study").click();
  await button(reader, "Save a copy").click();
  await expect(headline(reader)).toHaveText('A "centre" [study] (copy)');
  await allSent(reader);

  await page.goto("/games");
  const file = await saved(page, "Save to a file");
  await page.goBack();
  await button(page, "Study").click();
  await button(page, "Delete the study").click();
  await button(page, "Delete").click();
  await expect(headline(page)).toHaveText("My studies");
  await expect.poll(() => items(page)).toEqual([]);

  await page.goto("/paste");
  await page.getByLabel("Choose a file").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: record });
  await button(page, "Open as a study").click();
  await expect(button(page, "Replies")).toHaveAttribute("aria-pressed", "true");

  // The file holds the very same, so it adds nothing.
  await page.goto("/games");
  await page.getByLabel("Load a file").setInputFiles({ name: "a.json", mimeType: "application/json", buffer: file });
  await expect(page.getByRole("alert")).toContainText("Studies loaded: 1");
  await page.goto("/studies");
  await expect(cards(page)).toHaveText(['A "centre" [study]']);
});

test("what is typed stays in its chapter when another tab moves it, and a link says what it lacks", async ({
  page,
  context,
}) => {
  await page.goto("/analysis?moves=5-5");
  await button(page, "Study").click();
  await page.getByLabel("Name").fill("Two");
  await button(page, "Add a chapter").click();
  await expect(page).toHaveURL(/studies.*chapter=2/);
  await button(page, "Comment or draw").dblclick();
  await page.getByRole("textbox").fill("Mine");

  const second = await context.newPage();
  await second.goto(page.url().replace("notes=writing", ""));
  await expect(comment(second)).toHaveText("Mine");
  await button(second, "Study").click();
  await button(second, "Move chapter 2 up").click();
  await expect(page).not.toHaveURL(/chapter=2/);
  await expect(page.getByRole("textbox")).toHaveValue("Mine");
  await second.close();

  const reconnect = await cutOffServer(page);
  await page.getByRole("textbox").fill("Mine, offline");
  await button(page, "Share").click();
  await expect(page.getByRole("dialog")).toContainText("once this device has reached the server");

  await reconnect();
  await expect(page.getByRole("dialog")).not.toContainText("once this device has reached the server");
});

test("a guest's study joins their account, and two devices that go on apart lose nothing", async ({
  page,
  newVisitor,
}) => {
  const laptop = await newVisitor();
  await laptop.request.post("/api/account", { data: { name: "Studious", password: "open sesame" } });

  await page.goto("/analysis?moves=5-5");
  await button(page, "Study").click();
  await button(page, "Save").click();
  await expect(page).toHaveURL(/studies/);
  const address = page.url();
  await page.goto("/account?form=sign-in");
  await page.getByLabel("Name").fill("Studious");
  await page.getByLabel("Password", { exact: true }).fill("open sesame");
  await page.keyboard.press("Enter");
  await expect(button(page, "Sign out")).toBeVisible();
  await allSent(page);

  await page.goto(address);
  await laptop.goto(address);
  await expect(marks(page)).toHaveCount(1);
  const reconnect = await cutOffServer(page);
  await write(page, "On the train");
  await write(laptop, "At home");
  await allSent(laptop);

  await reconnect();
  await expect(headline(page)).toHaveText("Untitled study (copy)");
  await expect(comment(page)).toHaveText("On the train");
  await allSent(page);
  await page.goto(address);
  await expect(comment(page)).toHaveText("At home");

  await laptop.goto("/studies");
  await expect(cards(laptop)).toHaveCount(2);
  await button(laptop, "Delete “Untitled study”").click();
  await agree(laptop, "Delete");
  await expect.poll(async () => (await page.request.get(address.replace("/studies", "/api/studies"))).ok()).toBe(false);
  await page.goto("/studies");
  await expect(cards(page)).toHaveText(["Untitled study (copy)"]);

  await page.goto("/account");
  await button(page, "Sign out").click();
  await expect.poll(() => items(page)).toEqual([]);
});
