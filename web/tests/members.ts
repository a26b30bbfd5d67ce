// People with accounts, and their games, arranged through the API on a server that starts empty.
import type { Page } from "@playwright/test";
import type { Game } from "../src/backend/types";
import { test as base, expect } from "./fixtures";
import { Server } from "./server";

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  baseURL: async ({}, use) => {
    const server = new Server();
    await server.start();
    await use(server.url);
    await server.remove();
  },
});

export const password = "nine small boards";

export async function post<Answer = Game>(page: Page, path: string, data: object = {}): Promise<Answer> {
  const response = await page.request.post(`/api${path}`, { data });
  await expect(response).toBeOK();
  return response.json();
}

export const enrol = (page: Page, name: string) => post(page, "/account", { name, password });

/** A page's visitor, for the helpers that also serve other browsers. */
export const asPlayer = (page: Page) => ({
  post: <Answer = Game>(path: string, data?: object) => post<Answer>(page, path, data),
});

/** Seats two people at a game from quick pairing and plays moves in it. Gives the game, and who is to move. */
export async function pair(one: Page, two: Page, moves: string[], terms: object = {}) {
  await post(one, "/pairing", terms);
  const { id, you, first } = await post(two, "/pairing", terms);
  let [mover, waiter] = you.includes(first) ? [two, one] : [one, two];
  for (const [ply, move] of moves.entries()) {
    await post(mover, `/games/${id}/moves`, { ply, move });
    [mover, waiter] = [waiter, mover];
  }
  return { id, mover };
}
