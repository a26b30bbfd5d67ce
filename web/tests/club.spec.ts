import type { Club, Puzzle, Tournament } from "../src/backend/types";
import { expect, expectAccessible, test } from "./fixtures";
import { post } from "./members";
import { agree, button, headline, play } from "./player";

test("a pupil joins a club, does what is set, and takes their place to another device", async ({
  page: host,
  newVisitor,
}) => {
  await host.goto("/together");
  await button(host, "Start a club").press("Enter");
  await host.keyboard.press("Enter");
  await host.keyboard.type("Year 6\n");
  await expect(headline(host)).toHaveText("Year 6");
  const link = await host.getByLabel("Link", { exact: true }).inputValue();

  const pupil = await newVisitor();
  await pupil.goto(link);
  await expect(pupil.getByLabel("Your name")).toHaveCount(0);
  await button(pupil, "Join the club").click();
  const summary = await pupil.getByText(/You are \w+ \w+ · 2 members/).innerText();

  await host.getByLabel("Practice").check();
  await button(host, "Set practice").click();
  const lessons = host.getByRole("dialog").getByRole("listitem");
  await lessons.nth(1).getByRole("button").press("Enter");
  await expect(lessons.nth(2).getByRole("button")).toBeFocused();
  await button(host, "Easy").click();
  await expect(host.getByText("Tried by 0 of 1")).toHaveCount(3);
  await host.locator(".items .icon-button").first().press("Enter");
  await expect(host.getByRole("link", { name: "Puzzle 1" })).toBeFocused();
  await expectAccessible(host);

  await pupil.getByLabel("Practice").check();
  await pupil.getByRole("link", { name: "Puzzle 1" }).click();
  await pupil.waitForURL("**/puzzles/*");
  const { solution }: Puzzle = await (await pupil.request.get(`/api${new URL(pupil.url()).pathname}`)).json();
  await play(pupil, ...solution.filter((_, ply) => ply % 2 === 0).map(({ move }) => move));
  await expect(host.getByText("Tried by 1 of 1")).toHaveCount(1);

  await pupil.reload();
  await expect(pupil.getByRole("link", { name: "Back to the club" })).toBeVisible();
  await expect(button(pupil, "Back to the club")).toBeVisible();
  await expect(pupil.getByLabel("Theme")).toHaveCount(0);
  await button(pupil, "Back to the club").click();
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

test("a host runs an arena by keys, and its results lead a pupil to the next", async ({ page: host, newVisitor }) => {
  await post(host, "/guests");
  const club = await post<Club>(host, "/clubs", { name: "Year 6" });
  const arena = { system: "arena", minutes: 20, clock: { seconds: 180 }, club: club.id };
  const { id } = await post<Tournament>(host, "/tournaments", { ...arena, name: "Week 1" });
  const [ada, ben, cy] = await Promise.all([newVisitor(), newVisitor(), newVisitor()]);
  for (const [name, pupil] of Object.entries({ Ada: ada, Cy: cy, Ben: ben })) {
    await post(pupil, "/guests");
    await post(pupil, "/me/clubs", { code: club.code, name });
    await post(pupil, `/tournaments/${id}/join`);
  }

  await host.goto(`/tournament/${id}`);
  await expect(button(host, "Add 5 min")).toBeEnabled();
  await button(host, "Add 5 min").press("Enter");
  await expect(host.getByText("Arena, 25 min")).toBeVisible();
  await host.keyboard.press("Enter");
  await expect(button(host, "Add 5 min")).toBeFocused();

  await button(host, "Change Cy").press("Enter");
  await expect(host.getByLabel("New name")).toBeFocused();
  await button(host, "Remove").press("Enter");
  await host.getByRole("dialog", { name: "Remove Cy?" }).getByRole("button", { name: "Remove" }).press("Enter");
  await expect(button(host, "Change Ben")).toBeFocused();
  expect(await post<Tournament>(host, `/tournaments/${id}/start`)).toMatchObject({ minutes: 25 });

  const bensView = async (): Promise<Tournament> => (await ben.request.get(`/api/tournaments/${id}`)).json();
  for (let losses = 0; losses < 2; losses++) {
    await expect.poll(async () => (await bensView()).game, { intervals: [50] }).toBeTruthy();
    await post(ben, `/games/${(await bensView()).game}/forfeit`);
  }
  await host.getByRole("link", { name: "Show the wall" }).click();
  await expect(host.locator(".wall-ranks .icon")).toHaveCount(1);
  await post(host, `/tournaments/${id}/end`);
  await expect(host.locator(".wall-ranks .icon")).toHaveCount(0);

  await ada.goto(`/tournament/${id}`);
  await expect(ada.locator(".ranking small")).toHaveText(["2 won, 0 drawn, 0 lost", "0 won, 0 drawn, 2 lost"]);
  await post(host, "/tournaments", { ...arena, name: "Week 2" });
  await ada.getByRole("link", { name: "Open Week 2" }).click();
  await expect(button(ada, "Join")).toBeVisible();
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
  await expect(page.getByLabel("Code")).not.toHaveAttribute("placeholder");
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

  const ids = () => new URL(page.url()).searchParams.get("puzzles")?.split(",") ?? [];
  const seen = ids();
  for (let sheets = 2; sheets <= 4; sheets++) {
    await button(page, "Other puzzles").press("Enter");
    await expect.poll(ids, { intervals: [50] }).toHaveLength(6);
    seen.push(...ids());
  }
  expect(new Set(seen).size).toBe(24);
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
