// What a player sees on the coach's screens.
import type { Page } from "@playwright/test";

export const commentary = (page: Page) => page.locator(".commentary");
export const verdict = (page: Page) => commentary(page).getByRole("heading");
export const caption = (page: Page) => page.locator(".study-caption");
export const link = (page: Page, name: string) => page.getByRole("main").getByRole("link", { name, exact: true });
export const tab = (page: Page, name: string) => page.getByRole("navigation").getByRole("link", { name, exact: true });
/** A cell, also on a board that is only a picture. */
export const spot = (page: Page, move: string) => page.locator(`[data-move="${move}"]`);

export const darkPhone = { colorScheme: "dark", viewport: { width: 390, height: 844 } } as const;
