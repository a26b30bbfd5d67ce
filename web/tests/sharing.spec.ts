// A result, a position or a puzzle as a picture and a link.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { coloursShared } from "./browsers/inside/sharedPicture";
import { cutOffServer, startOnDevice } from "./device";
import { expect, expectAccessible, test } from "./fixtures";
import { agree, arrange, button, marks, play, sitDown } from "./player";
import { keptForOffline } from "./releases";
import { StaticHost } from "./staticHost";

const POSITION = "/analysis?moves=5-5,5-1";
const [X, O, PAGE] = ["194,58,20", "11,104,163", "245,240,230"];
const WON_BY_FIRST = ["1", "4", "2", "5", "3"];

const dialog = (page: Page) => page.getByRole("dialog", { name: "Share" });
const picture = (page: Page) => dialog(page).getByRole("img", { name: /^A picture of the board/ });
const link = (page: Page) => dialog(page).getByLabel("Link");

async function share(page: Page) {
  await button(page, "Share").click();
  await expect(picture(page)).toBeVisible();
}

/** Gives the browser a share sheet that is as strict as Safari's, and gives what has been sent with it. */
async function addShareSheet(page: Page, { takesFiles }: { takesFiles: boolean }) {
  const sent: object[] = [];
  await page.exposeFunction("send", (data: object) => sent.push(data));

  await page.addInitScript((takesFiles) => {
    navigator.canShare = (data) => takesFiles || !data?.files;
    navigator.share = async ({ files, ...rest } = {}) => {
      if (window.event?.type !== "click") throw new DOMException("Not within a tap", "NotAllowedError");
      Reflect.get(window, "send")({ ...rest, types: files?.map(({ type }) => type) });
    };
  }, takesFiles);
  return sent;
}

test("the share sheet opens within the tap, with the picture and the link", async ({ page }) => {
  const sent = await addShareSheet(page, { takesFiles: true });
  await page.goto(POSITION);
  await share(page);
  await expectAccessible(page);

  expect(await page.evaluate(coloursShared, [540, 720, 1, 1])).toEqual([X]);
  expect(await page.evaluate(coloursShared, [410, 590, 80, 80])).toContain(O);

  await button(page, "Send to…").click();
  await expect.poll(() => sent).toEqual([{ text: `What would you play?\n${page.url()}`, types: ["image/png"] }]);
});

test("a dialog whose script failed to load says so, and comes with its styles after a reload", async ({ page }) => {
  await page.route("**/ShareDialog*.js", (route) => route.abort(), { times: 1 });
  await page.goto(POSITION);
  await button(page, "Share").click();
  await expect(page.getByText("Sharing could not be loaded. Check the connection, and reload the page.")).toBeVisible();

  await page.reload();
  await share(page);
  await expect(picture(page)).toBeInViewport({ ratio: 1 });
});

test("in an Arabic picture, each name has its direction in a form that WebKit's canvas follows", async ({ page }) => {
  const lines: string[] = [];
  await page.exposeFunction("noteLine", (line: string) => lines.push(line));
  await page.addInitScript(() => {
    localStorage.setItem("ninefold.language", '"ar"');
    CanvasRenderingContext2D.prototype.fillText = (line) => Reflect.get(window, "noteLine")(line);
  });
  await sitDown(page, { rules: "classic", names: ["Bob!", "ليلى!"] }, WON_BY_FIRST);
  await button(page, "مشاركة").click();

  await expect.poll(() => lines[0]).toMatch(/\u202ABob!\u202C.*\u202Bليلى!\u202C/);
});

test("a sheet that takes no file gets the link; closing it is no failure, and a refusal is", async ({ page }) => {
  const sent = await addShareSheet(page, { takesFiles: false });
  await page.goto(POSITION);
  await share(page);

  await button(page, "Send to…").click();
  await expect.poll(() => sent).toEqual([{ title: "What would you play?", url: page.url() }]);

  async function failWith(name: string) {
    await page.evaluate((name) => (navigator.share = () => Promise.reject(new DOMException("", name))), name);
    await button(page, "Send to…").click();
  }
  await failWith("AbortError");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await failWith("NotAllowedError");
  await expect(page.getByRole("alert")).toContainText("That could not be sent");
});

test("with no share sheet, the link and the picture go to the clipboard", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto(POSITION);
  await share(page);
  await expect(dialog(page)).toContainText("This link opens only on this computer.");

  await button(page, "Copy link").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());

  await button(page, "Copy picture").click();
  await expect(page.getByRole("alert")).toHaveText("Picture copied");
  expect(await page.evaluate(async () => (await navigator.clipboard.read())[0]?.types)).toEqual(["image/png"]);
});

test("over plain HTTP the link is still copied, and the picture saved", async ({ page, server }) => {
  await page.goto(server.url.replace("127.0.0.1", "ninefold.test") + POSITION);
  await share(page);
  await expect(link(page)).toHaveValue(page.url());
  await expect(dialog(page).getByRole("button")).toHaveText(["", "Copy link", "Save picture"]);

  await button(page, "Copy link").click();
  await expect(page.getByRole("alert")).toHaveText(/copied/i);

  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Save picture").click()]);
  const png = readFileSync(await saved.path());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 1080, 1350]);
});

test("a game that only this device has opens for someone else, and has a preview", async ({ page, newVisitor }) => {
  await cutOffServer(page);
  await startOnDevice(page, { rules: "classic", first: "o" });
  await play(page, ...WON_BY_FIRST);
  await share(page);
  await expect(picture(page)).toHaveAccessibleName("A picture of the board: O beat X");
  await expect(link(page)).toHaveValue(/\/review\?rules=classic&first=o&moves=1,4,2,5,3$/);

  const friend = await newVisitor();
  await friend.goto(await link(page).inputValue());
  await expect(friend.locator('meta[property="og:title"]')).toHaveAttribute("content", "O beat X");
  await expect(friend.locator(".cell.o").first()).toBeVisible();
});

test("an online game goes by its own link", async ({ page, newVisitor }) => {
  await page.request.post("/api/guests", { data: {} });
  const friend = await newVisitor();
  const { id } = await arrange(friend, { opponent: "friend" });
  await page.request.post(`/api/games/${id}/join`, { data: {} });
  await friend.request.post(`/api/games/${id}/moves`, { data: { ply: 0, move: "5-5" } });
  await page.request.post(`/api/games/${id}/moves`, { data: { ply: 1, move: "5-1" } });
  await friend.request.post(`/api/games/${id}/forfeit`, { data: {} });

  await page.goto(`/game/${id}`);
  await share(page);
  await expect(link(page)).toHaveValue(page.url());
});

test("long and hostile names stay text, in the picture, the message and the preview", async ({ page, newVisitor }) => {
  const sent = await addShareSheet(page, { takesFiles: false });
  const [markup, sprawl] = ['"><img src=x onerror=alert(1)>&o=#', `\u202e‱‱‱‱‱\nZ${"\u0301".repeat(25)}‱‱‱‱`];
  await sitDown(page, { rules: "classic", names: [markup, sprawl] }, WON_BY_FIRST);
  await share(page);

  const margins = [
    page.evaluate(coloursShared, [0, 0, 1080, 56]),
    page.evaluate(coloursShared, [0, 0, 80, 260]),
    page.evaluate(coloursShared, [1000, 0, 80, 260]),
    page.evaluate(coloursShared, [0, 220, 1080, 36]),
  ];
  expect(new Set((await Promise.all(margins)).flat())).toEqual(new Set([PAGE]));

  const url = await link(page).inputValue();
  const plainSprawl = sprawl.slice(1).replace("\n", " ");
  await button(page, "Send to…").click();
  await expect.poll(() => sent).toEqual([{ title: `"><img src=… beat ${plainSprawl}`, url }]);

  const friend = await newVisitor();
  await friend.goto(url);
  await expect(friend.locator('meta[property="og:title"]')).toHaveAttribute("content", `${markup} beat ${plainSprawl}`);
  await expect(marks(friend).first()).toBeVisible();
  await expect(friend.locator('img[src="x"]')).toHaveCount(0);
});

test.describe("on a static host", () => {
  test.use({ contextOptions: { reducedMotion: "reduce", serviceWorkers: "allow" } });

  test("a result is shared with the host gone, and its link opens once it is back", async ({ page, newVisitor }) => {
    const host = new StaticHost();
    await host.start();
    const site = host.publish();
    await page.goto(site);
    await keptForOffline(page);
    await host.stop();

    await page.getByLabel("Same screen").check();
    await button(page, "Play").click();
    await play(page, "5-5", "5-1");
    await button(page, "Forfeit").click();
    await agree(page, "Player 1");
    await share(page);
    const url = await link(page).inputValue();
    expect(url).toContain(`${site}#/review?`);

    await host.start();
    const friend = await newVisitor();
    await friend.goto(url);
    await expect(marks(friend)).toHaveCount(2);
    await host.remove();
  });
});
