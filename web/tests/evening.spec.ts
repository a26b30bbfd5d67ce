// A whole evening: a host, the wall and five phones, from the code to the podium, through a restart.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./fixtures";
import { button, legalCells, play } from "./player";

const NAMES = ["Ada", "<b>Ben</b>", "=1+1", "Dee", "Eve"];

/** The two phones at each game of a round, X first, once the page has led them there. */
async function tables(phones: Page[]): Promise<[Page, Page][]> {
  const seated = () => phones.filter((phone) => phone.url().includes("/game/"));
  await expect
    .poll(async () => (await Promise.all(seated().map((phone) => legalCells(phone).count()))).filter(Boolean).length)
    .toBe(2);
  await expect.poll(() => seated().length).toBe(4);

  const found: [Page, Page][] = [];
  for (const x of seated()) {
    const o = seated().find((other) => other !== x && other.url() === x.url());
    if (o && (await legalCells(x).count()) > 0) found.push([x, o]);
  }
  return found;
}

async function playOut([x, o]: [Page, Page], moves: string) {
  for (const [ply, move] of [...moves].entries()) await play(ply % 2 ? o : x, move);
}

test("an evening runs from the code to the podium, through a restart", async ({ page: host, newVisitor, server }) => {
  test.slow();
  await host.goto("/");
  await host.getByRole("link", { name: "Clubs and tournaments" }).click();
  await host.getByRole("link", { name: "Host a tournament" }).click();
  await host.getByLabel("Name", { exact: true }).fill("The maths evening of Years 5 to 8");
  for (const choice of ["Swiss", "3", "Classic"]) await host.getByRole("radio", { name: choice, exact: true }).check();
  await expectAccessible(host);
  await button(host, "Create it").click();
  await expect(host.getByRole("heading", { name: "Invite players" })).toBeVisible();

  const wall = await host.context().newPage();
  await wall.goto(host.url().replace("/tournament/", "/wall/"));
  const code = await wall.locator(".wall-way b").innerText();

  const phones: Page[] = [];
  for (const name of NAMES) {
    const phone = await newVisitor();
    await phone.setViewportSize({ width: 390, height: 844 });
    await phone.goto("/join");
    await phone.getByLabel("Code").fill(code.toLowerCase());
    await phone.keyboard.press("Enter");
    await phone.getByLabel("Your name").fill(name);
    await button(phone, "Join").dblclick();
    await expect(phone.getByRole("heading", { name: `You are in, as ${name}` })).toBeVisible();
    phones.push(phone);
  }
  await expect(wall.locator(".wall-arrivals li")).toHaveText(NAMES);
  await button(wall, "Start").press("Enter");
  await expect(button(wall, "Full screen")).toBeFocused();
  await expect(wall.locator(".wall-head b")).toHaveText("Round 1 of 3");
  expect(await wall.locator("h1 bdi").evaluate((title) => title.scrollWidth - title.clientWidth)).toBe(0);

  // The first round is cut by a crash, and the page leads back from it by itself.
  const first = await tables(phones);
  const resting = phones.find((phone) => !first.flat().includes(phone)) as Page;
  await expect(resting.getByText("You have no opponent this round")).toBeVisible();
  await Promise.all(first.map((table) => playOut(table, "14")));
  await expect(wall.locator(".wall-boards .cell:is(.x, .o)")).toHaveCount(4);
  await expectAccessible(wall);

  await server.kill();
  await expect(wall.getByRole("alert")).toContainText("Reconnecting");
  await server.start();
  await Promise.all(first.map((table) => playOut(table, "253")));
  await expect(wall.locator(".wall-ranks b")).toHaveText(["1", "1", "1", "0", "0"]);
  await button(host, "Pause").press("Enter");
  await expect(button(host, "Go on")).toBeFocused();
  await button(host, "Go on").click();
  await button(host, "Next round now").click();

  // The host ends it in the second round, while one game is still on.
  const [decided, late] = (await tables(phones)) as [[Page, Page], [Page, Page]];
  await Promise.all([playOut(decided, "14253"), playOut(late, "14")]);
  await expect(wall.locator(".wall-boards .board")).toHaveCount(1);
  await button(host, "End now").press("Enter");
  await host.getByRole("dialog").getByRole("button", { name: "End now" }).press("Enter");
  await late[0].reload();
  await expect(late[0].getByText("You may finish this game, but it does not count.")).toBeVisible();
  await playOut(late, "253");

  await expect(wall.locator('.podium [data-rank="1"] bdi').first()).toBeVisible();
  const leader = await wall.locator(".wall-ranks bdi").first().innerText();
  await expect(wall.locator('.podium [data-rank="1"]')).toContainText(leader);
  const points = await wall.locator(".wall-ranks b").allInnerTexts();
  expect(points.reduce((sum, each) => sum + Number(each), 0)).toBe(5);
  for (const phone of phones)
    await expect(phone.getByRole("heading", { name: /You won the tournament|You finished in place/ })).toBeVisible();
  await expect(host.locator(".panel", { hasText: "The results" }).locator(":focus")).toHaveCount(1);
  await expect(host.locator(".together-head p")).toHaveText("Swiss · Classic · 3+2");
  const ranks = await wall.locator(".wall-ranks span").allInnerTexts();
  const isParted = (row: number) => points.some((each, other) => each === points[row] && ranks[other] !== ranks[row]);
  const notes = await host.locator(".ranking small").allInnerTexts();
  expect(notes.map((note) => note.includes("tie-break"))).toEqual(NAMES.map((_, row) => isParted(row)));
  await expectAccessible(host);

  const saving = host.waitForEvent("download");
  await button(host, "Spreadsheet").click();
  expect(readFileSync(await (await saving).path(), "utf8")).toContain(",'=1+1,");

  await host.emulateMedia({ media: "print" });
  await expect(host.getByRole("rowheader", { name: "<b>Ben</b>" })).toBeVisible();
  await expect(host.getByRole("button")).toHaveCount(0);
});
