import type { Page } from "@playwright/test";
import type { Lesson, Step } from "../src/backend/types";
import { expect, expectAccessible, test } from "./fixtures";
import { button, cell, headline, play, playByKeys } from "./player";
import { commentary, darkPhone, link, tab, verdict } from "./student";

test.use(darkPhone);

async function firstLessons(page: Page): Promise<[Lesson, Lesson]> {
  return (await (await page.request.get("/api/lessons")).json()).lessons;
}

/** A move that the first step does not accept, and what it says to it. */
async function wrongTry(page: Page, { id, steps }: Lesson) {
  for (const { move } of steps[0].scene.options) {
    const answer = await page.request.post(`/api/lessons/${id}/steps/0`, { data: { move } });
    const { right, explanation } = await answer.json();
    if (!right) return { move, text: explanation.text };
  }
  throw new Error("The first step accepts every move");
}

test("a lesson answers a wrong try, shows the move, is played by keyboard and stays done", async ({ page }) => {
  const [lesson, following] = await firstLessons(page);
  const [first, ...rest] = lesson.steps as [Step, ...Step[]];
  await page.goto("/");
  await tab(page, "Learn").click();
  await expect(link(page, "Read the rules")).toHaveAttribute("href", "/rules");
  await expect(link(page, "Start")).toBeVisible();
  await expectAccessible(page);
  await link(page, "Start").click();
  await expect(commentary(page)).toContainText(first.text);
  await expect(button(page, "Next")).toBeDisabled();

  const wrong = await wrongTry(page, lesson);
  await play(page, wrong.move);
  await expect(verdict(page)).toHaveText("Not quite");
  await expect(commentary(page)).toContainText(wrong.text);
  await expectAccessible(page);
  await button(page, "Try again").click();
  await expect(cell(page, wrong.move)).toHaveAccessibleName(/empty/);
  await button(page, "Show me").click();
  await expect(cell(page, first.solution)).toHaveAttribute("data-tone", "hint");
  await play(page, first.solution);
  await expect(verdict(page)).toHaveText("Well played");

  // A reload goes on with the step that is due.
  await page.reload();
  for (const step of rest) {
    await expect(commentary(page)).toContainText(step.text);
    await page.locator('.cell[tabindex="0"]').focus();
    await playByKeys(page, step.solution);
    await expect(verdict(page)).toHaveText(step === rest.at(-1) ? "Lesson complete!" : "Well played");
    await page.getByRole("button", { name: "Next" }).press("Enter");
  }
  await expect(headline(page)).toHaveText(following.title);

  await page.goto("/learn");
  await expect(page.getByText(/^1 of \d+ lessons done$/)).toBeVisible();
  await expect(link(page, "Continue")).toHaveAttribute("href", `/learn/${following.id}`);
});
