import type { Game, Mark, Seat } from "../../backend/types";
import { type Frame, other, startFrame } from "../../board/frame";
import { isolated, t } from "../../i18n";
import { levelName, levelNumber } from "./terms";

/** A longer name is cut short in a sentence, to leave room for the rest. */
const LONGEST_IN_SENTENCE = 12;

/** A player in a sentence: a name, or null for the reader. */
export type Who = string | null;

export const isOnline = (game: Game) => game.opponent === "friend";

/** Whether the reader plays, rather than watches. */
export const isSeated = (game: Game) => game.you.length > 0;

export const isMyTurn = (game: Game) => game.status === "playing" && game.you.includes(game.turn);

export const isComputer = (game: Game, mark: Mark) => Boolean(game.players[mark]?.level);

/** The computer's level, if it has a seat. */
export const levelOf = ({ players }: Game) => players.x?.level ?? players.o?.level;

/** Whether the reader has a move on the board. */
export const hasMoved = (game: Game) => game.moves.length > (game.you.includes(game.first) ? 0 : 1);

/** Called off before any move, with no one else invited. New game leaves such a game behind, and no list shows it. */
export const isBlank = (game: Game) => game.reason === "aborted" && game.moves.length === 0 && !isOnline(game);

/** Who makes the move that follows so many others. */
export const moverAt = (game: Game, ply: number) => (ply % 2 === 0 ? game.first : other(game.first));

export const beganEmpty = (game: Game) => Object.keys(startFrame(game).marks).length === 0;

/** The reader's mark, unless they hold both or only watch. */
export const ownMark = (game: Game) => (game.you.length === 1 ? game.you[0] : undefined);

/** The marks in the order of their players, which holds through a series. */
export function seatOrder(game: Game): [Mark, Mark] {
  const first = ownMark(game) ?? game.host;
  return [first, other(first)];
}

export function nameOf(game: Game, mark: Mark): string {
  const seat = game.players[mark];
  if (!seat) return game.invited ?? t("seat-open");
  if (seat.level) return levelName(seat.level);
  if (seat.deleted) return t("seat-former");
  if (seat.named) return seat.name;

  if (game.opponent === "local") return t("seat-player", { number: mark === game.host ? 1 : 2 });
  // To someone who watches a game against the computer, its player is not "You".
  return isSeated(game) ? t("seat-you") : t("seat-player", { number: 1 });
}

export const profileOf = (name: string) => `/player/${encodeURIComponent(name)}`;

/** What stands beside a name: the computer's level, that it is a bot or a guest, and a rating or else a note. */
export function standingOf(game: Game, mark: Mark, note?: string): string {
  const seat = game.players[mark];
  if (!seat) return "";

  const facts = [
    seat.level && levelNumber(seat.level),
    seat.bot && t("seat-bot"),
    guestLabel(game, seat),
    note ?? ratingOf(seat),
  ];
  return facts.filter(Boolean).join(" · ");
}

/** A guest may take any name, also that of an account, so online they are marked. A tournament tells its own apart. */
export function guestLabel(game: Game, { account, deleted }: Seat): string | undefined {
  return isOnline(game) && !game.tournament && !account && !deleted ? t("seat-guest") : undefined;
}

/** "1512", or "1512?" while it is provisional. */
export function ratingFigure(rating: number, isProvisional: boolean): string {
  return isProvisional ? t("seat-provisional", { rating: String(rating) }) : String(rating);
}

/** "1512", or "1512 −8" once the game has changed it. */
export function ratingOf({ rating, provisional, rating_change: change }: Seat): string | undefined {
  if (rating === null) return undefined;

  const figure = ratingFigure(rating, provisional);
  if (change === null) return figure;
  return isolated(`${isolated(figure)} ${change < 0 ? "−" : "+"}${Math.abs(change)}`);
}

export const shortName = (game: Game, mark: Mark) => shortened(nameOf(game, mark));

/** A name that leaves room for the rest of its sentence. */
export function shortened(name: string): string {
  const letters = Array.from(new Intl.Segmenter().segment(name), ({ segment }) => segment);
  if (letters.length <= LONGEST_IN_SENTENCE) return name;

  const beginning = letters.slice(0, LONGEST_IN_SENTENCE - 1).join("");
  return `${beginning.trimEnd()}…`;
}

export const who = (game: Game, mark: Mark): Who => (mark === ownMark(game) ? null : shortName(game, mark));

/** The variables by which a message chooses between "You win" and "Ada wins". */
export const subject = (player: Who) => (player === null ? { who: "you", name: "" } : { who: "other", name: player });

export const hasScore = ({ tally }: Game) => tally.x + tally.o + tally.draws > 0;

export const boardsWon = (frame: Frame, mark: Mark) =>
  Object.values(frame.owners).filter((owner) => owner === mark).length;
