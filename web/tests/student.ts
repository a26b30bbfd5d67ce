// What a player sees on the coach's screens.
import { expect, type Page } from "@playwright/test";

export const commentary = (page: Page) => page.locator(".commentary");
export const verdict = (page: Page) => commentary(page).getByRole("heading");
export const caption = (page: Page) => page.locator(".study-caption");
export const link = (page: Page, name: string) => page.getByRole("main").getByRole("link", { name, exact: true });
export const tab = (page: Page, name: string) => page.getByRole("navigation").getByRole("link", { name, exact: true });
/** A cell, also on a board that is only a picture. */
export const spot = (page: Page, move: string) => page.locator(`[data-move="${move}"]`);

export const darkPhone = { colorScheme: "dark", viewport: { width: 390, height: 844 } } as const;

/** Makes requests to an address fail as they do with no network. Returns the way to let them through again. */
export async function cutOff(page: Page, address: string) {
  await page.route(address, (route) => route.abort());
  return () => page.unroute(address);
}

/** Keeps requests to an address from the server until the function returned is called. */
export async function hold(page: Page, address: string): Promise<() => void> {
  let release = () => {};
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.route(address, (route) => released.then(() => route.continue()));
  return release;
}

/** The names of the screen's controls that cannot be tapped without scrolling, or that something covers. */
function controlsOutOfReach(page: Page): Promise<string[]> {
  const controls = page.getByRole("main").locator(":is(a, button, select):visible:not(ol *)");
  return controls.evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { left, top, width, height } = element.getBoundingClientRect();
        const upperAndLowerEdge = [top + 3, top + height - 3];
        return upperAndLowerEdge.some((y) => !element.contains(document.elementFromPoint(left + width / 2, y)));
      })
      .map((element) => element.ariaLabel ?? element.textContent),
  );
}

const phones = [
  { width: 360, height: 640 },
  { width: 390, height: 664 },
  { width: 390, height: 780 },
  { width: 390, height: 844 },
  { width: 844, height: 390 },
];

/** On each size of phone, every control is in view and uncovered. The items of a list may need scrolling. */
export async function expectControlsInReach(page: Page) {
  for (const phone of phones) {
    await page.setViewportSize(phone);
    await expect.poll(() => controlsOutOfReach(page), `${phone.width}×${phone.height}`).toEqual([]);
  }
}

/** Enlarges all text and nothing else, as a phone's setting for big text does. */
export function enlargeText(page: Page, factor: number) {
  return page.locator("body *").evaluateAll((elements, factor) => {
    const sizes = elements.map((element) => Number.parseFloat(getComputedStyle(element).fontSize));
    elements.forEach((element, index) => {
      element.style.fontSize = `${(sizes[index] ?? 0) * factor}px`;
    });
  }, factor);
}

/** The page's address at this moment. An assertion that waits could pass on the one before a click. */
export const addressNow = (page: Page) => page.evaluate(() => location.pathname + location.search);
