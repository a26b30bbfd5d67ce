import { getPuzzle, tryPuzzle } from "../../backend/coach";
import type { Puzzle, Scene, Verdict } from "../../backend/types";
import { pause } from "../../backend/waiting";
import { toned } from "../../board/Board";
import { MOVE_DELAY, soundMove } from "../../parts/coach/usePlayback";
import { useReworded } from "../../parts/coach/useReworded";
import { useTries } from "../../parts/coach/useTries";
import { goalText } from "../../parts/puzzle/goal";
import { playEffect } from "../../sound";
import { arrowsOf, hintMarks, refutationMarks } from "./marks";
import { type Comment, hintComment, solutionComment, solvedComment, taskComment, wrongComment } from "./text";

export interface Progress {
  /** The puzzle after both sides' moves so far. */
  scene: Scene;
  /** The help that is in view. */
  help?: "hint" | "solution";
}

interface Options extends Progress {
  /** Hears of a wrong try, before the board shows why it fails. */
  onMiss: () => unknown;
  /** Hears of a right move, with the reply to it. */
  onAdvance: (after: Scene, solved: boolean) => unknown;
}

/** A player at a puzzle: what the board shows, and what the coach says. */
export function useSolving(puzzle: Puzzle, { scene, help, onMiss, onAdvance }: Options) {
  const isSolved = scene.moves.length === puzzle.solution.length;
  const solution = help === "solution" && !isSolved ? puzzle.solution.slice(scene.moves.length) : undefined;
  const isOver = isSolved || solution !== undefined;

  async function judge(move: string, isRepeat?: boolean): Promise<Verdict | undefined> {
    const replyIsDue = pause(MOVE_DELAY);
    const { state, scene: after, explanation } = await tryPuzzle(puzzle.id, { moves: [...scene.moves, move] });

    if (explanation) {
      if (!isRepeat) await onMiss();
      return { right: false, explanation };
    }

    const reply = state === "continue" ? after.history.at(-1) : undefined;
    if (reply) {
      await replyIsDue;
      soundMove(after.rules, reply);
    } else {
      playEffect("win");
    }

    await onAdvance(after, state === "solved");
    return undefined;
  }

  const { awaitsTry, verdict, isWrong, takeBack, board } = useTries(scene, judge, solution);

  const worded = useReworded(puzzle, () => getPuzzle(puzzle.id)) ?? puzzle;

  function comment(): Comment {
    if (isSolved) return solvedComment(worded);
    if (solution) return solutionComment(worded, solution);
    if (verdict) return wrongComment(puzzle, verdict.explanation);
    return help === "hint" ? hintComment(puzzle, scene) : taskComment(puzzle, scene);
  }

  function marks() {
    const lastMove = scene.history.at(-1);

    if (isSolved) return { cellTones: toned("good", [lastMove?.move]), options: [], cheer: puzzle.scene.turn };
    if (solution) return { cellTones: toned("good", [solution[0]?.move]) };
    if (verdict) return refutationMarks(verdict.explanation);
    if (!awaitsTry) return {};
    return help === "hint" ? hintMarks(puzzle) : { arrows: arrowsOf(lastMove, scene.turn) };
  }

  // Whose move it is no longer matters, and the coach's card has stopped telling the task.
  const caption = board.caption ?? (isOver ? goalText(puzzle) : undefined);

  return {
    isSolved,
    isOver,
    isWrong,
    /** Whether a try is on the board, and not yet judged. */
    isJudging: !awaitsTry && !verdict && !isOver,
    takeBack,
    comment: comment(),
    /** The props of a `StudyBoard`. */
    board: { ...board, caption, ...marks() },
  };
}
