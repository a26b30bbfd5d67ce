import { chromium } from "@playwright/test";
import type { Driver } from "./driver";

/** Opens a Chromium with nothing stored, lends it to `use`, and then ends it. */
export async function withChromium(use: (driver: Driver) => Promise<void>) {
  const browser = await chromium.launch();
  try {
    // With motion, as in the other two browsers.
    const page = await browser.newPage({ reducedMotion: "no-preference" });
    await use({
      goto: (url) => page.goto(url),
      evaluate: (expression) => page.evaluate(expression),
      click: ({ x, y }) => page.mouse.click(x, y),
      type: (text) => page.keyboard.type(text),
      resize: (viewport) => page.setViewportSize(viewport),
      screenshot: () => page.screenshot(),
    });
  } finally {
    await browser.close();
  }
}
