// Taps that carry their own times, so that a slow machine does not turn a double tap into two.
import type { Locator, Page } from "@playwright/test";

export interface Point {
  x: number;
  y: number;
}

export async function middleOf(target: Locator): Promise<Point> {
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not on screen`);
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** A finger for a page with `hasTouch`. Each tap comes so many milliseconds after the last, as the page sees it. */
export async function fingerOn(page: Page) {
  const session = await page.context().newCDPSession(page);
  let time = Date.now();

  return async function tap(point: Point, { after }: { after: number }) {
    time += after;
    const timestamp = time / 1000;
    await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [point], timestamp });
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: timestamp + 0.03 });
  };
}

/** A double click whose second half comes only once the first has had its effect, which `changed` waits for. */
export async function doubleClickAcross(target: Locator, changed: () => Promise<unknown>) {
  const { mouse } = target.page();
  const { x, y } = await middleOf(target);

  await mouse.click(x, y);
  await changed();
  await mouse.down({ clickCount: 2 });
  await mouse.up({ clickCount: 2 });
}
