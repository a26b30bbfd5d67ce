import type { Opening, OpeningMove } from "../../backend/types";
import type { Visit } from "./ownGames";

/** A move, which also stands for its mirror images. */
export interface Row extends Pick<OpeningMove, "move" | "twins" | "description" | "games"> {
  /** Undefined if the book does not know the move. */
  chances?: number;
  visits: Visit[];
}

interface Played {
  /** The server's answer, while it is in reach. */
  counted: Opening | undefined;
  visits: readonly Visit[];
  /** How the line in view goes on. */
  next: string | undefined;
}

const everyMove = ({ moves, others }: Opening) => [...moves, ...others];

/** The book's moves, and after them the others that someone has played. */
export function rowsOf(opening: Opening, { counted, visits, next }: Played): Row[] {
  const games = new Map(everyMove(counted ?? opening).map(({ move, games }) => [move, games]));

  const standsForTwins = ({ move, twins }: OpeningMove) => move === (next && twins.includes(next) ? next : twins[0]);
  const rowOf = (known: OpeningMove): Row => ({
    ...known,
    games: games.get(known.move) ?? 0,
    visits: visits.filter(({ move }) => known.twins.includes(move)),
  });

  const inBook = opening.moves.filter(standsForTwins).map(rowOf);
  const others = opening.others.filter(standsForTwins).map(rowOf);
  const played = others.filter((row) => row.games > 0 || row.visits.length > 0 || row.move === next);

  return [...inBook, ...played.sort((one, other) => other.games - one.games)];
}
