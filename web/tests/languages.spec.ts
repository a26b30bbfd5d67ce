import { FluentBundle, FluentResource, type FluentVariable } from "@fluent/bundle";
import type { Locator, Page } from "@playwright/test";
import { ENGLISH, type MessageFile, messageFiles } from "../tools/messages";
import { faultsOfTranslation } from "../tools/translations";
import { startOnDevice, withoutDevice } from "./device";
import { expect, expectAccessible, test } from "./fixtures";
import { cell, detail, headline, marks, play, sitDown } from "./player";
import { copyPage, findRelease, keptForOffline, NEXT_VERSION, release, storedVersions } from "./releases";
import { Server } from "./server";
import { settleRating } from "./solver";
import { commentary, hold } from "./student";

/** A message as a language's files have it, so that a corrected translation breaks no test. */
function said(tag: string, name: string, variables?: Record<string, FluentVariable>): string {
  const bundle = new FluentBundle(tag, { useIsolating: false });
  for (const { text } of messageFiles(tag)) bundle.addResource(new FluentResource(text));

  const [id = "", attribute] = name.split(".");
  const message = bundle.getMessage(id);
  return bundle.formatPattern((attribute ? message?.attributes[attribute] : message?.value) ?? name, variables);
}

const html = (page: Page) => page.locator("html");

/** By pictures and the language's own name alone, as someone does who cannot read the page. */
async function choose(page: Page, name: string) {
  await page.locator(".header-end button").click();
  await page.getByRole("dialog").getByRole("combobox").first().selectOption({ label: name });
}

async function changeTo(page: Page, tag: string) {
  await choose(page, said(tag, "language-name"));
  await expect(html(page)).toHaveAttribute("lang", tag);
  await page.keyboard.press("Escape");
}

function prefer(page: Page, tags: string[]) {
  return page.addInitScript((value) => Object.defineProperty(navigator, "languages", { value }), tags);
}

/** The characters of one line as the eye meets them from left to right, without the spaces. */
function seen(line: Locator): Promise<string> {
  return line.evaluate((element) => {
    const characters: { character: string; left: number }[] = [];
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    const range = new Range();

    while (texts.nextNode()) {
      for (const { 0: character, index } of texts.currentNode.textContent?.matchAll(/[^\s\p{Cf}]/gu) ?? []) {
        range.setStart(texts.currentNode, index);
        range.setEnd(texts.currentNode, index + character.length);
        characters.push({ character, left: range.getBoundingClientRect().left });
      }
    }
    return characters
      .sort((one, other) => one.left - other.left)
      .map(({ character }) => character)
      .join("");
  });
}

const leftOf = async (part: Locator) => (await part.boundingBox())?.x ?? Number.NaN;

for (const [preferences, tag] of [
  [["fi", "pt-PT", "de"], "pt-BR"],
  [["zh-CN"], "zh-Hans"],
  [["en-US", "de"], "en"],
  [["", "??", "constructor"], "en"],
] as const) {
  test(`a browser that prefers ${preferences} gets ${tag}, and loads no other language`, async ({ page }) => {
    const packs: string[] = [];
    page.on("request", (request) => packs.push(...(request.url().match(/[^/]+(?=-(?:first|rest)-)/) ?? [])));
    await prefer(page, [...preferences]);

    await page.goto("/rules");
    await expect(headline(page)).toHaveText(said(tag, "guide-title"));
    await expect(html(page)).toHaveAttribute("lang", tag);
    expect(packs).toEqual(tag === ENGLISH ? [] : [tag, tag]);
  });
}

test("the language changes in mid-game, with the hint in view, in every tab and for good", async ({
  page,
  context,
}) => {
  await sitDown(page, { rules: "classic" }, ["1", "4", "2", "5"]);
  const other = await context.newPage();
  await other.goto("/rules");
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.getByText(said("en", "merit-wins.idea"))).toBeVisible();

  await changeTo(page, "fr");
  await expect(page.getByText(said("fr", "merit-wins.idea"))).toBeVisible();
  await expect(headline(other)).toHaveText(said("fr", "guide-title"));
  await play(page, "9");
  await expect(marks(page)).toHaveCount(5);

  await page.reload();
  await expect(page.getByRole("button", { name: said("fr", "action-hint") })).toBeVisible();
});

for (const answerer of ["the device", "the server"]) {
  test(`a lesson that ${answerer} answers keeps its try through a change of language`, async ({ page }) => {
    if (answerer === "the server") await withoutDevice(page);
    await page.goto("/learn/sending");
    await play(page, "5-3");
    await expect(commentary(page)).toContainText(said("en", "lesson-sending-1.takeaway"));

    await changeTo(page, "es");
    await expect(commentary(page)).toContainText(said("es", "lesson-sending-1.takeaway"));
    await expect(headline(page)).toHaveText(said("es", "lesson-sending.title"));
  });
}

test("a language that cannot be had changes nothing, and can be chosen again", async ({ page }) => {
  await page.goto("/rules");
  await page.route("**/*.ftl", (route) => route.abort());
  await choose(page, "Deutsch");
  await expect(page.getByRole("alert")).toHaveText(said("en", "settings-language-failed"));
  await expect(page.getByLabel("Language")).toHaveValue("en");

  await page.unrouteAll();
  await page.keyboard.press("Escape");
  await changeTo(page, "de");
});

test("of two quick choices the last counts, even if the first comes later", async ({ page }) => {
  await page.goto("/rules");
  const release = await hold(page, "**/de-rest-*");
  await choose(page, "Deutsch");
  await page.getByRole("dialog").getByRole("combobox").first().selectOption("fr");
  await expect(html(page)).toHaveAttribute("lang", "fr");

  const late = page.waitForEvent("requestfinished", (request) => request.url().includes("de-rest"));
  release();
  await late;
  await page.keyboard.press("Escape");
  await page.reload();
  await expect(headline(page)).toHaveText(said("fr", "guide-title"));
});

test("text that failed to come is fetched again, and takes the place of the English", async ({ page }) => {
  await prefer(page, ["de"]);
  await page.route("**/de-rest-*", (route) => route.abort());
  await page.goto("/learn");
  await expect(headline(page)).toHaveText(said("en", "learn-title"));
  await expect(page.getByText(said("en", "lesson-winning.title"))).toBeVisible();

  await page.unrouteAll();
  await expect(headline(page)).toHaveText(said("de", "learn-title"));
  await expect(page.getByText(said("de", "lesson-winning.title"))).toBeVisible();
});

test("a second try in a review outlasts a change of language", async ({ page }) => {
  await page.goto("/review?rules=classic&moves=1,5,9,3,7,4,8");
  await page.getByRole("button", { name: "Try again" }).click();
  await play(page, "2");
  await expect(commentary(page)).toContainText(said("en", "coach-right"));

  await changeTo(page, "de");
  await expect(commentary(page)).toContainText(said("de", "coach-right"));
});

test("a clock and a position are typed in Arabic and full-width digits", async ({ page }) => {
  await page.goto("/");
  await page.getByLabel("Same screen").check();
  await page.getByLabel("Custom").check();
  await page.getByLabel("Minutes each").selectText();
  await page.keyboard.insertText("١٢٫٥");
  await expect(page.getByLabel("Minutes each")).toHaveValue("12.5");

  await page.goto("/editor?rules=classic");
  await page.getByLabel("Position as text").selectText();
  await page.keyboard.insertText("ｘ。。。。。。。。　ｏ");
  await expect(page.getByLabel("Position as text")).toHaveValue("x........ o");
});

test("Arabic runs from right to left, and the board does not", async ({ page }) => {
  await prefer(page, ["ar-EG"]);
  await startOnDevice(page, { name: "Bob!", secondName: "Bob!" });
  await expect(html(page)).toHaveAttribute("dir", "rtl");
  await expect(headline(page)).toContainText("\u2068Bob!\u2069");

  expect(await seen(page.locator(".player-name").first())).toBe("Bob!");

  expect(await leftOf(cell(page, "1-1"))).toBeLessThan(await leftOf(cell(page, "1-3")));
  expect(await leftOf(cell(page, "1-3"))).toBeLessThan(await leftOf(cell(page, "3-1")));

  await cell(page, "5-5").focus();
  await page.keyboard.press("ArrowLeft");
  await expect(cell(page, "5-4")).toBeFocused();
  await expectAccessible(page);
});

test("in Arabic, moves and clocks keep their order, and the score that of the cards", async ({ page }) => {
  await prefer(page, ["ar"]);
  await sitDown(page, { clock: { seconds: 600, increment: 0 } }, ["5-3", "3-1", "1-9"]);
  expect(await seen(page.locator(".moves ol"))).toBe("5-33-11-9");
  expect(await seen(detail(page))).toContain("1-9");
  expect(await seen(page.getByRole("timer").first())).toMatch(/^(10:00|9:\d\d)$/);

  const step = (id: string) => page.getByRole("button", { name: said("ar", id) });
  expect(await leftOf(step("moves-previous"))).toBeLessThan(await leftOf(step("moves-next")));
  await expect(step("moves-previous").locator("svg")).toHaveCSS("scale", "none");
  await step("moves-previous").click();
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator(".moves [aria-current]")).toHaveText("5-3");

  await step("moves-last").click();
  await step("action-forfeit").click();
  await page.getByRole("dialog").getByRole("button").last().click();
  await expect(page.locator(".player.winner")).toBeVisible();
  await page.setViewportSize({ width: 390, height: 844 });
  const winnerIsLeft = (await leftOf(page.locator(".winner"))) < (await leftOf(page.locator(".player:not(.winner)")));
  expect(await seen(page.locator(".figures b").first())).toBe(winnerIsLeft ? "1–0" : "0–1");
});

test("in Arabic, a time control, a line of analysis and a change of rating keep their order", async ({ page }) => {
  await prefer(page, ["ar"]);
  await settleRating(page);
  await sitDown(page, { opponent: "friend", clock: { seconds: 300, increment: 3 } });
  expect(await seen(page.locator(".lobby-terms"))).toContain("5+3");

  await page.goto("/analysis?moves=5-3,3-1&ply=1");
  await play(page, "3-9");
  expect(await seen(page.locator(".variations .chip").last())).toBe("1…3-9");
  const line = page.locator(".best-lines li button").first();
  expect(await leftOf(line.locator("b"))).toBeLessThan(await leftOf(line.locator("b + span")));

  await page.goto("/puzzles/daily");
  await page.getByRole("button", { name: said("ar", "puzzle-show-solution") }).click();
  expect(await seen(page.locator(".study-heading [data-tone]"))).toMatch(/^−\d+$/);
});

test("an Arabic name is set apart in an English sentence", async ({ page }) => {
  await startOnDevice(page, { name: "علي ٢", secondName: "علي ٢" });
  await expect(headline(page)).toHaveText("\u2068علي ٢\u2069 to move: any open board");
  expect(await seen(headline(page))).toBe("٢يلعtomove:anyopenboard");
});

test.describe("with a service worker", () => {
  test.use({ contextOptions: { reducedMotion: "reduce", serviceWorkers: "allow" } });

  test("a language that was used works offline, also after a release", async ({ page, server: original }, testInfo) => {
    const folder = testInfo.outputPath("page");
    await copyPage(original.url, folder);
    const server = new Server(folder);
    const storedPacks = () =>
      page.evaluate(async () => {
        const cache = await caches.open((await caches.keys()).at(-1) ?? "");
        return (await cache.keys()).flatMap(({ url }) => url.match(/[^/]+-(?:first|rest)/) ?? []).sort();
      });

    try {
      await server.start();
      await prefer(page, ["de"]);
      await page.goto(server.url);
      await keptForOffline(page);
      await expect.poll(storedPacks).toEqual(["de-first", "de-rest"]);

      // With no page that would ask for them, only the worker can carry them over.
      await changeTo(page, "en");
      release(folder);
      expect(await findRelease(page)).toBe("activated");
      expect(await storedVersions(page)).toContain(NEXT_VERSION);
      expect(await storedPacks()).toEqual(["de-first", "de-rest"]);
    } finally {
      await server.remove();
    }

    await changeTo(page, "de");
    await page.goto(`${server.url}/learn/sending`);
    await expect(commentary(page)).toContainText(said("de", "lesson-sending-1.task"));
  });
});

test("the check of a translation finds each kind of fault", () => {
  const file = (text: string): MessageFile[] => [{ name: "a.ftl", path: "", text, ids: [], isForPage: true }];
  const english = file("won = { $who ->\n [you] You win\n *[other] { $name } wins\n}\n");
  const faults = (text: string) => faultsOfTranslation(file(text), english).join("\n");
  const sound = "won = { $who ->\n [you] Du\n *[other] { name }\n}\nname = { $name }\n";

  expect(faults(sound)).toBe("");
  expect(faults("")).toContain("won is missing");
  expect(faults(`${sound}extra = Mehr\n`)).toContain("nothing uses extra");
  expect(faults(`${sound}broken = { $\n`)).toContain("broken = {");
  expect(faults(sound.replace("$name", "$nom"))).toMatch(/lacks \$name[\s\S]*more than the English: \$nom/);
  expect(faults(sound.replace("[you]", "[du]"))).toMatch(/no variant for \$who you[\s\S]*never chosen: \$who du/);
  expect(faults(sound.replace("{ $name }", "{ won }"))).toContain("quotes itself");
});
