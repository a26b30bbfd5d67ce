import type { Game, Mark, Seat } from "../../backend/types";
import { type Frame, other } from "../../board/frame";
import { seatText, type Who } from "../../strings/game";
import { levelName, levelNumber } from "../../strings/terms";

const LONGEST_IN_SENTENCE = 12;

export const isOnline = (game: Game) => game.opponent === "friend";

/** The reader's mark, unless they hold both or only watch. */
export const ownMark = (game: Game) => (game.you.length === 1 ? game.you[0] : undefined);

/** The marks in the order of their players, which holds through a series. */
export function seatOrder(game: Game): [Mark, Mark] {
  const first = ownMark(game) ?? game.host;
  return [first, other(first)];
}

export function nameOf(game: Game, mark: Mark): string {
  const seat = game.players[mark];
  return seat?.level ? levelName(seat.level) : (seat?.name ?? seatText.open);
}

export const profileOf = (name: string) => `/player/${encodeURIComponent(name)}`;

/** What stands beside a name: the computer's level, that it is a bot, a rating. */
export function standingOf({ level, bot, rating, rating_change }: Seat): string {
  const rated = rating !== null && seatText.rating(rating, rating_change);
  return [level && levelNumber(level), bot && seatText.bot, rated].filter(Boolean).join(" · ");
}

/** A name that leaves room for the rest of its sentence. */
export function shortName(game: Game, mark: Mark): string {
  const letters = Array.from(new Intl.Segmenter().segment(nameOf(game, mark)), ({ segment }) => segment);
  return letters.length > LONGEST_IN_SENTENCE
    ? `${letters
        .slice(0, LONGEST_IN_SENTENCE - 1)
        .join("")
        .trimEnd()}…`
    : letters.join("");
}

export const who = (game: Game, mark: Mark): Who => (mark === ownMark(game) ? null : shortName(game, mark));

export const boardsWon = (frame: Frame, mark: Mark) =>
  Object.values(frame.owners).filter((owner) => owner === mark).length;
