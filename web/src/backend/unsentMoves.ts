// Moves in games that can wait. They outlast their screen and the browser, until the server has answered them.
import { shared } from "../browser/stored";
import { sendMove } from "./games";
import { asProblem, mayPass } from "./problem";
import type { NewMove } from "./types";

/** By the game's id. */
type Moves = Record<string, NewMove>;

const unsent = shared<Moves>("unsentMoves", {}, isMoves);

function isMoves(value: unknown): value is Moves {
  return value instanceof Object && Object.values(value).every((move) => Number.isInteger(move?.ply));
}

export const gamesWithKeptMoves = () => Object.keys(unsent.value);

export function keepMove(id: string, move: NewMove) {
  unsent.value = { ...unsent.peek(), [id]: move };
}

/** A late answer must not drop the move that has been made since. */
export function dropMove(id: string, { ply }: NewMove) {
  const { [id]: kept, ...others } = unsent.peek();
  if (kept?.ply === ply) unsent.value = others;
}

/** Tells whether none is left. A move names its ply, so one that did arrive counts once. */
export async function sendKeptMoves(): Promise<boolean> {
  for (const [id, move] of Object.entries(unsent.peek())) {
    const problem = await sendMove(id, move).then(() => undefined, asProblem);
    if (!problem || !mayPass(problem)) dropMove(id, move);
  }
  return Object.keys(unsent.peek()).length === 0;
}
