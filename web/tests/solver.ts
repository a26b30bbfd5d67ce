// What a player does and sees at a puzzle.
import { expect, type Page } from "@playwright/test";
import type { Puzzle } from "../src/backend/types";
import { legalCells } from "./player";
import { verdict } from "./student";

export const rating = async (page: Page) => Number.parseInt(await page.locator(".puzzle-rating b").innerText(), 10);

/** Gives the player, before the page opens, a rating that is no longer provisional. */
export const settleRating = (page: Page) =>
  page.addInitScript(() => {
    localStorage.setItem("ninefold.puzzleRating", '{"rating":1000,"deviation":100,"volatility":0.06}');
  });

/** From the server. The name is an id, or a route such as "daily". */
export const fetchPuzzle = async (page: Page, name: string): Promise<Puzzle> =>
  (await page.request.get(`/api/puzzles/${name}`)).json();

export const rightMoves = ({ solution }: Puzzle) => solution.filter((_, ply) => ply % 2 === 0).map(({ move }) => move);

/** A first move that fails, and lets the game go on. */
export const wrongMove = ({ scene, solution }: Puzzle) =>
  scene.options.filter(({ move, ends }) => move !== solution[0].move && !ends)[0].move;

/** The puzzle is on the board at its start, with its task. */
export async function expectToBeSet(page: Page, { kind, scene, moves }: Puzzle) {
  const playable = () => legalCells(page).evaluateAll((cells) => cells.map((cell) => cell.dataset.move));
  await expect.poll(playable).toEqual(scene.options.map(({ move }) => move).sort());

  const goals = {
    win: `${scene.turn.toUpperCase()} wins in ${moves}`,
    draw: "Hold the draw",
    "safe-move": "Find the only safe move",
    "strong-move": "Find the strong move",
  };
  await expect(verdict(page)).toHaveText(goals[kind]);
}
