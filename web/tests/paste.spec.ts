import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./fixtures";
import { button, cell } from "./player";
import { darkPhone, link } from "./student";

test.use(darkPhone);

async function read(page: Page, text: string) {
  await page.getByRole("textbox").fill(text);
  await button(page, "Read it").click();
}

const upload = (page: Page, name: string, buffer: Buffer) =>
  page.getByLabel("Choose a file").setInputFiles({ name, mimeType: "text/plain", buffer });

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

test("a file in UTF-16 is reviewed under its names, and one over 1 MB is refused", async ({ page }) => {
  await page.goto("/paste");
  await upload(page, "large.txt", Buffer.alloc(1024 * 1024 + 1, " "));
  await expect(page.getByRole("alert")).toContainText("over 1 MB");
  const record = '\ufeff[X "Zoë <b>"]\r\n[O "Li"]\r\n[Rules "classic"]\r\n\r\n1. 5 2 2. 1 9 3. 7 3 4. 4 1-0\r\n';
  await upload(page, "game.txt", Buffer.from(record, "utf16le"));
  await expect(page.getByRole("article")).toContainText("Zoë <b> vs Li");
  await link(page, "Review").click();
  await expect(page.locator(".accuracy.x")).toContainText("Zoë <b>");
  await expect(page.getByRole("button", { name: /^Li played 2/ })).toContainText("Drawn → Lost");
});
