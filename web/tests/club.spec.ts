import type { Club, Puzzle, Tournament } from "../src/backend/types";
import { expect, expectAccessible, test } from "./fixtures";
import { post } from "./members";
import { agree, button, play } from "./player";

test("a pupil joins a club, does what is set, and takes their place to another device", async ({
  page: host,
  newVisitor,
}) => {
  await host.goto("/together");
  await button(host, "Start a club").click();
  await button(host, "Start the club").click();
  const link = await host.getByLabel("Link", { exact: true }).inputValue();

  const pupil = await newVisitor();
  await pupil.goto(link);
  await expect(pupil.getByLabel("Your name")).toHaveCount(0);
  await button(pupil, "Join the club").click();
  const summary = await pupil.getByText(/You are \w+ \w+ · 2 members/).innerText();

  await host.getByLabel("Practice").check();
  await button(host, "Set practice").click();
  await button(host, "Easy").click();
  await expect(host.getByText("Tried by 0 of 1")).toHaveCount(3);
  await expectAccessible(host);

  await pupil.getByLabel("Practice").check();
  await pupil.getByRole("link", { name: "Puzzle 1" }).click();
  await pupil.waitForURL("**/puzzles/*");
  const { solution }: Puzzle = await (await pupil.request.get(`/api${new URL(pupil.url()).pathname}`)).json();
  await play(pupil, ...solution.filter((_, ply) => ply % 2 === 0).map(({ move }) => move));
  await expect(host.getByText("Tried by 1 of 1")).toHaveCount(1);

  await pupil.reload();
  await pupil.getByRole("link", { name: "Back to the club" }).click();
  await expect(pupil.getByText("You have done 1 of 3.")).toBeVisible();
  await pupil.getByLabel("Members").check();
  await button(pupil, "Show my code").click();
  const tablet = await newVisitor();
  await tablet.goto("/join");
  await tablet.getByLabel("Code").fill(await pupil.locator(".personal-code").innerText());
  await button(tablet, "Go").click();
  await button(tablet, "That's me").click();

  await expect(tablet.getByText(summary)).toBeVisible();
  await tablet.getByLabel("Practice").check();
  await expect(tablet.getByText("You have done 1 of 3.")).toBeVisible();
  await expect(pupil.getByRole("heading", { name: "Members only" })).toBeVisible();

  await host.getByLabel("Members").check();
  await expectAccessible(host);
  await button(host, "Delete the club").click();
  await agree(host, "Delete the club");
  await expect(tablet.getByRole("heading", { name: "Members only" })).toBeVisible();
});

test("a game goes along with a personal code, and away with its club, and says so", async ({ page, newVisitor }) => {
  const host = await newVisitor();
  await Promise.all([post(host, "/guests"), post(page, "/guests")]);
  const club = await post<Club>(host, "/clubs", { name: "Year 6" });
  await post(page, "/me/clubs", { code: club.code });
  const setup = { name: "Week 1", system: "swiss", rounds: 5, club: club.id, clock: { seconds: 180 } };
  const { id } = await post<Tournament>(host, "/tournaments", setup);
  for (const player of [host, page]) await post(player, `/tournaments/${id}/join`);
  await post(host, `/tournaments/${id}/start`);

  await page.goto(`/tournament/${id}`);
  await page.waitForURL("**/game/*");
  await expect(page.getByText("Round 1 of 1")).toBeVisible();

  const tablet = await newVisitor();
  const { members }: Club = await (await page.request.get(`/api/clubs/${club.id}`)).json();
  await tablet.goto(`/join/${members.find(({ you }) => you)?.code}`);
  await button(tablet, "That's me").click();
  await expect(page.getByRole("alert")).toHaveText("Your place has moved to another device.");
  await expect(tablet.locator(".players")).toBeVisible();

  await host.request.delete(`/api/clubs/${club.id}`);
  await expect(tablet.getByRole("link", { name: "Start a game" })).toBeVisible();
});

test("a wrong code says so, and can be put right", async ({ page, newVisitor }) => {
  const host = await newVisitor();
  await post(host, "/guests");
  const { code } = await post<Club>(host, "/clubs", { name: "Year 6" });

  await page.goto("/join/BBBBBB");
  await expect(page.getByRole("alert")).toContainText("That code leads nowhere");
  await page.getByLabel("Code").fill(code ?? "");
  await button(page, "Go").click();
  await expect(page.getByRole("heading", { name: "Year 6" })).toBeVisible();
});

test("a worksheet prints as a page of puzzles and a page of answers, the same after a reload", async ({ page }) => {
  await page.goto("/worksheet?grade=hard");
  await expect(page.locator(".worksheet .board")).toHaveCount(12);
  const sheet = await page.locator(".worksheet").last().innerText();

  await page.reload();
  await expect(page.locator(".worksheet").last()).toHaveText(sheet, { useInnerText: true });
  for (const format of ["A4", "Letter"]) {
    const paper = await page.pdf({ format, margin: { top: "10mm", bottom: "10mm", left: "10mm", right: "10mm" } });
    expect(paper.toString("latin1").match(/\/Type\s*\/Page\b/g), format).toHaveLength(2);
  }
});

test("an answer sheet marks every move that wins at once", async ({ page }) => {
  await page.goto("/worksheet?puzzles=dc8c1d97");
  const answer = page.locator(".worksheet").last();

  await expect(answer).toContainText("and so do the other cells with a 1");
  await expect(answer.locator(".board").getByText("1", { exact: true })).toHaveCount(4);
});

test("a new pupil finds the club's tournament under Today", async ({ page: host, newVisitor }) => {
  await post(host, "/guests");
  const club = await post<Club>(host, "/clubs", { name: "Year 6" });

  const pupil = await newVisitor();
  await pupil.goto(`/join/${club.code}`);
  await button(pupil, "Join the club").click();
  await pupil.waitForURL("**/club/*");

  const arena = { name: "Friday", system: "arena", minutes: 20, clock: { seconds: 180 }, club: club.id };
  await post(host, "/tournaments", arena);
  await pupil.goto("/");
  await expect(pupil.getByRole("link", { name: /Your tournament Friday Starting soon/ })).toBeVisible();
});
