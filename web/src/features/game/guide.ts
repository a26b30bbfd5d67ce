// What the guide says and draws at each point of a first game.
import type { Effect, Game } from "../../backend/types";
import { type Tone, toned } from "../../board/Board";
import { boardOf, cellOf } from "../../board/frame";
import type { Arrow } from "../../board/types";
import { placeName } from "../../board/words";
import { t } from "../../i18n";
import { isMyTurn, moverAt, ownMark } from "../../parts/game/seats";

export interface Lesson {
  title: string;
  text: string;
  /** What the board is to draw. */
  drawing: { arrows: Arrow[]; cellTones?: Record<string, Tone>; highlights?: number[] };
}

/** Its arrow is short, and has nothing in its way. */
const FIRST_EXAMPLE = "5-3";

/** A lesson lasts through the opponent's answer, which may come too soon to read by. */
export function lessonAt(game: Game, pointed: Effect | undefined): Lesson | undefined {
  const plies = game.history.length;
  const ownPly = isMyTurn(game) ? plies : plies - 1;
  const pliesPerTurn = ownMark(game) ? 2 : 1;

  const freeingPly = game.history.findIndex(({ sends }) => sends === null);
  if (freeingPly >= 0) return ownPly <= freeingPly + pliesPerTurn ? freeMove(game, freeingPly) : undefined;

  // The first two turns show sending and being sent, in the order in which they happen. The third tells the goal.
  const turn = Math.floor(ownPly / pliesPerTurn);
  const [sendingTurn, beingSentTurn] = game.you.includes(game.first) ? [0, 1] : [1, 0];

  if (turn === sendingTurn) return yourCell(game, game.history[ownPly] ?? pointed ?? exampleIn(game), ownPly);
  if (turn === beingSentTurn) return theirCell(game, ownPly - 1);
  return turn === 2 ? goal(game) : undefined;
}

function exampleIn({ options }: Game): Effect | undefined {
  const leaving = options.filter(({ move, sends }) => sends !== boardOf(move));
  return leaving.find(({ move }) => move === FIRST_EXAMPLE) ?? leaving[0];
}

function yourCell(game: Game, effect: Effect | undefined, ply: number): Lesson | undefined {
  if (!effect?.sends) return undefined;

  const arrow = arrowOf(game, effect, ply);
  return {
    title: t("newcomer-your-cell"),
    text: t("newcomer-your-cell-detail", { place: placeName(effect.sends) }),
    drawing: { arrows: [arrow], cellTones: toned("hint", [arrow.from]), highlights: [arrow.to] },
  };
}

function theirCell(game: Game, ply: number): Lesson | undefined {
  const sends = game.history[ply]?.sends;
  if (!sends) return undefined;
  return {
    title: t("newcomer-their-cell"),
    text: t("newcomer-their-cell-detail", { place: placeName(sends) }),
    drawing: { arrows: arrowAt(game, ply) },
  };
}

function goal(game: Game): Lesson {
  return {
    title: t("newcomer-goal"),
    text: t("newcomer-goal-detail"),
    drawing: { arrows: arrowAt(game, game.history.length - 1) },
  };
}

function freeMove(game: Game, ply: number): Lesson {
  const wasGiven = moverAt(game, ply) === ownMark(game);
  return {
    title: t(wasGiven ? "newcomer-their-free-move" : "newcomer-your-free-move"),
    text: t(wasGiven ? "newcomer-their-free-move-detail" : "newcomer-your-free-move-detail"),
    drawing: { arrows: arrowAt(game, ply) },
  };
}

function arrowAt(game: Game, ply: number): Arrow[] {
  const effect = game.history[ply];
  return effect ? [arrowOf(game, effect, ply)] : [];
}

const arrowOf = (game: Game, { move }: Effect, ply: number): Arrow => ({
  from: move,
  to: cellOf(move),
  mark: moverAt(game, ply),
});
