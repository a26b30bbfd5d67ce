// What was played in the player's own games.
import { getMyGames } from "../../backend/games";
import type { Game, Scene } from "../../backend/types";
import { boardOf, cellOf } from "../../board/frame";
import { beginsInTheBook } from "../../parts/coach/scene";
import { moverAt, ownMark } from "../../parts/game/seats";

const MOST_GAMES = 200;

/** Where each of the board's eight turns and reflections takes the places 1 to 9. */
const SYMMETRIES = [
  "123456789",
  "369258147",
  "987654321",
  "741852963",
  "321654987",
  "789456123",
  "147258369",
  "963852741",
];

/** The newest games, and more of them with each answer. With no server, they are those on the device. */
export async function* loadOwnGames(cancelled: AbortSignal): AsyncGenerator<Game[]> {
  let games: Game[] = [];

  while (games.length < MOST_GAMES && !cancelled.aborted) {
    const page = (await getMyGames(games.at(-1)?.id)).games;
    if (page.length === 0) return;

    games = [...games, ...page];
    yield games;
  }
}

/** A game that came through a position. */
export interface Visit {
  /** How it went on, turned to fit the position. */
  move: string;
  /** Whether the player made that move. At one screen they make all. */
  isOwnMove: boolean;
  isWon: boolean;
}

/** The games that began with a scene's moves, or with their mirror images, and went on. */
export function ownVisits(games: readonly Game[], { rules, moves }: Scene): Visit[] {
  const ply = moves.length;

  return games.flatMap((game) => {
    if (game.rules !== rules || !beginsInTheBook(game)) return [];

    const images = SYMMETRIES.map((symmetry) => game.moves.slice(0, ply + 1).map((move) => imageOf(move, symmetry)));
    const move = images.find((image) => moves.every((move, index) => move === image[index]))?.[ply];
    if (!move) return [];

    return [{ move, isOwnMove: game.you.includes(moverAt(game, ply)), isWon: game.result === ownMark(game) }];
  });
}

const imageOf = (move: string, symmetry: string) => `${symmetry[boardOf(move) - 1]}-${symmetry[cellOf(move) - 1]}`;
