import type { Page } from "@playwright/test";
import { expect } from "./fixtures";
import { enrol, test } from "./members";
import { button, headline, play, sitDown } from "./player";
import { wav } from "./sound/wav";

const music = (page: Page) => page.getByRole("combobox", { name: "Music" });
const sessionType = (page: Page) => page.evaluate(() => navigator.audioSession?.type);
const keptFileName = (page: Page) => page.evaluate(() => localStorage.getItem("ninefold.musicFileName"));

// Safari's audio session, which also tells a test whether music plays.
test.beforeEach(async ({ page }) => {
  await page.addInitScript(() => Object.assign(navigator, { audioSession: { type: "auto" } }));
  await sitDown(page);
});

async function chooseTone(page: Page) {
  const opened = page.waitForEvent("filechooser");
  await button(page, "Play a file of mine").click();
  await (await opened).setFiles({ name: "tone.wav", mimeType: "audio/wav", buffer: Buffer.from(wav()) });
  await expect(music(page)).toHaveValue("file");
}

test("an own file plays again after a reload, and stays in the list beside the pieces", async ({ page }) => {
  await chooseTone(page);
  await expect.poll(() => keptFileName(page)).toBe('"tone.wav"');

  await page.reload();
  await expect(music(page).locator(":checked")).toHaveText("tone.wav");
  await headline(page).click();
  await expect.poll(() => sessionType(page)).toBe("playback");

  await music(page).selectOption("Arcade");
  await page.reload();
  await expect(music(page)).toHaveValue("arcade");
  await expect(music(page).getByRole("option", { name: "tone.wav" })).toBeAttached();
});

test("a file that an earlier version stored still plays", async ({ page }) => {
  await page.evaluate(
    (bytes) => {
      localStorage["ninefold.musicFileName"] = '"old.wav"';
      localStorage["ninefold.musicPrefersFile"] = "true";
      const file = new File([new Uint8Array(bytes)], "old.wav", { type: "audio/wav" });
      const request = indexedDB.open("keyval-store");
      request.onupgradeneeded = () => request.result.createObjectStore("keyval").put(file, "ninefold.musicFile");
      return new Promise<void>((done) => (request.onsuccess = () => done()));
    },
    [...Buffer.from(wav())],
  );

  await page.reload();
  await headline(page).click();
  await expect.poll(() => sessionType(page)).toBe("playback");
  await expect(music(page).locator(":checked")).toHaveText("old.wav");
});

test("when the browser has dropped the file, the page says so and the piece before it returns", async ({ page }) => {
  await music(page).selectOption("Paper lanterns");
  await chooseTone(page);
  await expect.poll(() => keptFileName(page)).toBe('"tone.wav"');

  await page.reload();
  await page.evaluate(() => new Promise((done) => (indexedDB.deleteDatabase("keyval-store").onsuccess = done)));
  await headline(page).click();
  await expect(page.getByRole("alert")).toContainText("no longer has “tone.wav”");
  await expect(music(page)).toHaveValue("lanterns");
});

/** The browser's own look at what is stored. */
const storedFiles = (page: Page) =>
  page.evaluate(async () => {
    const done = <Result>(request: IDBRequest<Result>) =>
      new Promise<Result>((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await done(indexedDB.open("keyval-store"));
    return done(database.transaction("keyval").objectStore("keyval").count()).finally(() => database.close());
  });

test("signing out deletes the file, and stops it in every tab", async ({ page, context }) => {
  await enrol(page, "Ada");
  await sitDown(page);
  await chooseTone(page);
  await expect.poll(() => keptFileName(page)).toBe('"tone.wav"');
  expect(await sessionType(page)).toBe("playback");

  const otherTab = await context.newPage();
  await otherTab.goto("/account");
  await button(otherTab, "Sign out").click();

  await expect.poll(() => sessionType(page)).toBe("ambient");
  await expect.poll(() => storedFiles(page)).toBe(0);
});

test("a file that was being stored as the page was left is not stored after Back", async ({ page }) => {
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (...args) {
      const request = put.apply(this, args);
      if (this.name !== "keyval") return request;

      IDBObjectStore.prototype.put = put;
      dispatchEvent(new Event("pagehide"));
      setTimeout(() => dispatchEvent(new Event("pageshow")));
      return request;
    };
  });

  await chooseTone(page);
  await expect(page.getByRole("alert")).toContainText("cannot keep “tone.wav”");
  expect(await storedFiles(page)).toBe(0);
});

test("a file that cannot be stored plays, and the page says that it is not kept", async ({ page }) => {
  await page.evaluate(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await chooseTone(page);
  await expect(page.getByRole("alert")).toContainText("cannot keep “tone.wav”");
  expect(await sessionType(page)).toBe("playback");
});

test("the arrow keys go through the music without opening the file chooser", async ({ page }) => {
  let choosers = 0;
  page.on("filechooser", () => choosers++);
  await music(page).focus();
  for (let presses = 0; presses < 6; presses++) await page.keyboard.press("ArrowDown");

  await expect(music(page)).toHaveValue("waltz");
  await expect.poll(() => sessionType(page)).toBe("playback");
  expect(choosers).toBe(0);
});

test("for an iPhone, effects mix with other apps, music overrides the silent switch, and MP3 is named", async ({
  page,
}) => {
  await play(page, "5-5");
  expect(await sessionType(page)).toBe("ambient");

  await music(page).selectOption("Arcade");
  await expect.poll(() => sessionType(page)).toBe("playback");
  await music(page).selectOption("Silence");
  await expect.poll(() => sessionType(page)).toBe("ambient");

  await expect(page.locator("[type=file]")).toHaveAttribute("accept", /\.mp3,.*audio\/mpeg/);
});
