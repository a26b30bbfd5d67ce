// What the review of a player's own game adds to their progress.
import { getScene } from "../../backend/coach";
import { loadProgress, progress, recordProgress } from "../../backend/progress";
import type { Fact, Game, Review, ReviewedMove } from "../../backend/types";
import { ownMark } from "../game/seats";

const EXERCISES_OF_A_GAME = 3;

/** Records a finished game once. At one screen, or among others, no move is known to be the reader's. */
export async function recordReview(game: Game, review: Review): Promise<void> {
  const mark = ownMark(game);
  if (!mark || !game.result || game.ended_at === null) return;

  await loadProgress();
  if (progress.value.reviewed_games.some((reviewed) => reviewed.game === game.id)) return;

  // A retry is dated by this clock, and counts only after its mistake.
  const source = { game: game.id, at: Math.min(game.ended_at, Date.now()) };
  const moves = review.moves.filter((move) => move.mark === mark);

  async function asMistake(move: ReviewedMove): Promise<Fact> {
    const { rules, start } = game;
    const { position } = await getScene({
      rules,
      position: start,
      moves: game.moves.slice(0, review.moves.indexOf(move)),
    });
    return { kind: "mistake", ...source, rules, position, played: move.move, best: move.best, habit: move.habit };
  }

  const costliest = moves.filter((move) => move.exercise).sort((one, other) => cost(other) - cost(one));
  const facts = await Promise.all(costliest.slice(0, EXERCISES_OF_A_GAME).map(asMistake));

  // Classic has other mistakes, and would only make those of Ultimate seem rarer.
  if (game.rules !== "classic") {
    const habits = moves.flatMap(({ habit }) => habit ?? []);
    facts.push({ kind: "reviewed", ...source, moves: moves.length, habits });
  }
  if (facts.length > 0) await recordProgress(...facts);
}

const cost = ({ before, after }: ReviewedMove) => before.chances - after.chances;
