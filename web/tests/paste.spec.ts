import type { Page } from "@playwright/test";
import { withoutDevice } from "./device";
import { expect, expectAccessible, test } from "./fixtures";
import { button, cell } from "./player";
import { cutOff, darkPhone, link, tab } from "./student";

test.use(darkPhone);

async function read(page: Page, text: string) {
  await page.getByRole("textbox").fill(text);
  await button(page, "Read it").click();
}

const upload = (page: Page, name: string, buffer: Buffer) =>
  page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "text/plain", buffer });

/** Drops files, by their names and texts, on the page's header. Gives whether the page took them. */
function dropOnHeader(page: Page, files: Record<string, string>): Promise<boolean> {
  return page.getByRole("banner").evaluate((header, files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files)) dataTransfer.items.add(new File([text], name));
    const events = ["dragover", "drop"].map(
      (type) => new DragEvent(type, { dataTransfer, bubbles: true, cancelable: true }),
    );
    for (const event of events) header.dispatchEvent(event);
    return events.every((event) => event.defaultPrevented);
  }, files);
}

test("a text is refused with its reason and kept, and another spelling reaches the analysis", async ({ page }) => {
  await page.goto("/analysis");
  await button(page, "Paste").click();
  await read(page, "5-5 5-1 9-9");
  await expect(page.getByRole("alert")).toContainText("9-9");
  await expect(page.getByRole("textbox")).toHaveValue("5-5 5-1 9-9");
  await read(page, "C/C C/NW NW/W");
  await expect(page.getByRole("article")).toContainText("3 moves");
  await expectAccessible(page);
  await link(page, "Analyse").click();
  await expect(cell(page, "1-4")).toHaveAccessibleName("1-4, middle left, X");
});

test("a bad game is reported, and the others are read with their side lines left out", async ({ page }) => {
  await page.goto("/paste");
  await read(page, "1. 5-5 5-1 (1... 5-9) 2. 1-9 *\n1. 5-5 5-1 (1... 4-9) *\nhttp://ninefold.test/analysis?moves=1-1");

  await expect(page.getByRole("article")).toContainText(["3 moves", "1 move"]);
  await expect(page.getByRole("alert")).toContainText("1 game could not be read.Line 2: Move 2 (1. 4-9) is illegal.");
  await expectAccessible(page);
});

test("a link that holds only a game's id leads to that game", async ({ page }) => {
  await page.goto("/paste");
  await read(page, "http://ninefold.test/review/a1B2c3D4e5F6?moment=2");

  await expect(page.getByRole("heading", { level: 2 })).toHaveText("Found a link to a game");
  await expect(link(page, "Open the game in line 1")).toHaveAttribute("href", "/game/a1B2c3D4e5F6");
  await expect(page.getByRole("alert")).toHaveCount(0);

  await read(page, "http://ninefold.test/game/a1B2c3D4e5F6\n".repeat(8));
  await expect(page.getByRole("main")).toContainText(/Found 8 links to games.*There are 3 more links/);
  await expect(page.getByRole("link", { name: "Open the game" })).toHaveCount(5);
});

test("a file in UTF-16 is reviewed under its names, and one over 1 MB is refused", async ({ page }) => {
  await page.goto("/paste");
  await upload(page, "large.txt", Buffer.alloc(1024 * 1024 + 1, " "));
  await expect(page.getByRole("alert")).toContainText("over 1 MB");
  const record = '\ufeff[X "Zoë <b>"]\r\n[O "Li"]\r\n[Rules "classic"]\r\n\r\n1. 5 2 2. 1 9 3. 7 3 4. 4 1-0\r\n';
  await upload(page, "game.txt", Buffer.from(record, "utf16le"));
  await expect(page.getByRole("article")).toContainText("Zoë <b> vs Li");
  await link(page, "Review").click();
  await expect(page.getByRole("status")).toContainText(["Li allowed a forkThis move let Zoë <b> set up"]);
});

test("a change of spelling reads the text that is in the box", async ({ page }) => {
  await page.goto("/paste");
  await read(page, "5-5 5-1");
  await expect(page.getByRole("article")).toContainText("2 moves");
  await page.getByRole("textbox").fill("e5 d6 c7");
  await page.getByLabel("Spelling").selectOption("Algebraic: f6");
  await expect(page.getByRole("article")).toContainText("3 moves");

  await upload(page, "game.txt", Buffer.from("e5"));
  await expect(page.getByRole("article")).toContainText("1 move");
  await page.getByRole("textbox").fill("C/C C/NW");
  await page.getByLabel("Spelling").selectOption("Compass: C/NE");
  await expect(page.getByRole("article")).toContainText("2 moves");
});

test("every file that is dropped anywhere on the page is read, and a bad one spoils no other", async ({ page }) => {
  await page.goto("/paste");
  await expect(page.getByRole("textbox")).toBeVisible();
  const files = { "one.txt": "5-5 5-1", "bad.txt": "5-5 9-9", "two.txt": "e5 d6 c7" };
  expect(await dropOnHeader(page, files)).toBe(true);

  const headings = ["Found 1 game in “one.txt”", "“bad.txt” could not be read", "Found 1 game in “two.txt”"];
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(headings);
  await page.reload();
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(headings);
});

test("Back and a reload keep the games, the spelling and what was typed since", async ({ page }) => {
  await page.goto("/paste");
  await page.getByLabel("Spelling").selectOption("Algebraic: f6");
  await read(page, "e5 d6 c7");
  await page.getByRole("textbox").fill("e5 d6 c7 and more");
  await link(page, "Analyse").click();
  await expect(cell(page, "1-9")).toHaveAccessibleName(/X$/);

  for (const comeBack of [() => page.goBack(), () => page.reload()]) {
    await comeBack();
    await expect(page.getByRole("article")).toContainText("3 moves");
    await expect(page.getByRole("textbox")).toHaveValue("e5 d6 c7 and more");
    await expect(page.getByLabel("Spelling")).toHaveValue("Algebraic: f6");
  }

  await tab(page, "Analyse").click();
  await button(page, "Paste").click();
  await expect(page.getByRole("textbox")).toHaveValue("");
});

test("a text that could not be sent is kept, and is read when the server is back", async ({ page }) => {
  await withoutDevice(page);
  await page.goto("/paste");
  const reconnect = await cutOff(page, "**/api/paste*");
  await read(page, "5-5 5-1");
  await expect(page.getByRole("main")).toContainText("cannot be reached");
  await expect(button(page, "Try again")).toBeVisible();

  await reconnect();
  await expect(page.getByRole("article")).toContainText("2 moves");
  await expect(page.getByRole("textbox")).toHaveValue("5-5 5-1");
});

test("a long list of games keeps its length through a reload, and a drop of too many files is refused", async ({
  page,
}) => {
  await page.goto("/paste");
  await read(page, '[X "Ann"]\n\n1. 5-5 *\n\n'.repeat(12));
  await expect(page.getByRole("article")).toHaveCount(10);
  await button(page, "Show more").click();
  await page.reload();
  await expect(page.getByRole("article")).toHaveCount(12);

  const files = Array.from({ length: 21 }, (_, number) => [`${number}.txt`, "5-5"]);
  await dropOnHeader(page, Object.fromEntries(files));
  await expect(page.getByRole("alert")).toHaveText("That is 21 files. Take at most 20 at a time.");
  await expect(page.getByRole("article")).toHaveCount(12);
});

test("each visit keeps its own text", async ({ page }) => {
  await page.goto("/paste");
  await read(page, "5-5 5-1 1-9");
  await link(page, "Analyse").click();
  await button(page, "Paste").click();
  await read(page, "1-1 1-2");
  await expect(page.getByRole("article")).toContainText("2 moves");

  await page.goBack();
  await page.goBack();
  await expect(page.getByRole("textbox")).toHaveValue("5-5 5-1 1-9");
});
