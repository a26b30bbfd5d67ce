// Only the page knows when a game is in view, so the browser keeps the time played of its latest games.
import type { Game } from "../../backend/types";
import { shared } from "../../browser/stored";

const MOST_GAMES = 50;

type Entry = [id: string, plies: number, milliseconds: number];

const isEntry = (value: unknown): value is Entry =>
  Array.isArray(value) && typeof value[0] === "string" && Number.isFinite(value[1]) && Number.isFinite(value[2]);

const entries = shared("timePlayed", [], (value): value is Entry[] => Array.isArray(value) && value.every(isEntry));

/** What this browser has counted. For moves that were played out of its sight, the server's estimate stands in. */
export function timePlayed(game: Game): number {
  const entry = entries.peek().find(([id]) => id === game.id);
  if (!entry) return game.time_played;

  // One move more is only the opponent's answer.
  const [, pliesSeen, counted] = entry;
  const wentOnElsewhere = game.moves.length > pliesSeen + 1;
  return wentOnElsewhere ? Math.max(counted, game.time_played) : counted;
}

export function keepTimePlayed(game: Game, milliseconds: number) {
  const others = entries.peek().filter(([id]) => id !== game.id);
  const entry: Entry = [game.id, game.moves.length, Math.round(milliseconds)];
  entries.value = [entry, ...others].slice(0, MOST_GAMES);
}
