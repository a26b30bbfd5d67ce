import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { tryPuzzle } from "../../backend/coach";
import type { Puzzle, Scene } from "../../backend/types";
import { boardOf } from "../../board/frame";
import { navigate } from "../../browser/navigation";
import { Commentary } from "../../parts/coach/Commentary";
import { Heading } from "../../parts/coach/Heading";
import { StudyBoard } from "../../parts/coach/StudyBoard";
import { linkTo, studyOf } from "../../parts/coach/scene";
import { MOVE_DELAY, soundMove } from "../../parts/coach/usePlayback";
import { useTries } from "../../parts/coach/useTries";
import { playEffect } from "../../sound";
import { coachText } from "../../strings/coach";
import { puzzleText as text } from "../../strings/puzzles";
import { Button } from "../../ui/Button";
import { Icon } from "../../ui/Icon";
import { points, rating, settle } from "./rating";

interface Progress {
  scene: Scene;
  /** Both sides' moves since the puzzle began. */
  moves: string[];
  hinted?: boolean;
  ended?: "solved" | "shown";
  /** What the puzzle did to the player's rating. */
  change?: number;
}

interface Props {
  puzzle: Puzzle;
  title: string;
  onNext: () => void;
  children: ComponentChildren;
}

export function PuzzleBoard({ puzzle, title, onNext, children }: Props) {
  const progress = useMemo(() => signal<Progress>({ scene: puzzle.scene, moves: [] }), [puzzle]);
  const note = (news: Partial<Progress>) => (progress.value = { ...progress.value, ...news });
  const { scene, moves, hinted, ended, change } = progress.value;
  const rest = puzzle.solution.slice(moves.length);

  async function send(moves: string[]) {
    const answer = await tryPuzzle(puzzle.id, { moves, rating: rating.value });
    if (answer.rating) note({ change: settle(puzzle, answer.rating) ?? progress.value.change });
    return answer;
  }

  const { open, verdict, tone, wrong, takeBack, show, board } = useTries(scene, async (move) => {
    const pause = new Promise((resolve) => setTimeout(resolve, MOVE_DELAY));
    const { state, scene, explanation } = await send([...moves, move]);
    const reply = scene.history.at(-1);
    if (explanation && state === "failed") return { right: false, explanation };
    if (state === "solved") {
      note({ scene, ended: "solved" });
      playEffect("win");
    } else if (reply) {
      await pause;
      note({ scene, moves: [...moves, move, reply.move], hinted: false });
      soundMove(scene.rules, reply);
    }
    return undefined;
  });

  async function giveUp() {
    await send([]);
    note({ ended: "shown" });
    show(rest);
  }

  const hintedBoards = hinted && !ended ? rest.slice(-1).map(({ move }) => boardOf(move)) : [];
  const task = moves.length > 0 ? text.onward(puzzle.moves - moves.length / 2, moves.at(-1)) : text.task(puzzle);
  const speech = ended
    ? { title: text.ended[ended], text: text.solution(ended === "shown" ? rest : [], puzzle) }
    : verdict
      ? { title: coachText.wrong, text: verdict.explanation.text }
      : { title: task.title, text: hinted ? text.hint(puzzle, hintedBoards[0]) : task.text };
  const judging = !open && !verdict && !ended;

  return (
    <StudyBoard
      {...board}
      highlights={board.highlights ?? hintedBoards}
      cheer={ended === "solved" ? puzzle.scene.turn : undefined}
      head={
        <Heading title={title}>
          <p class="puzzle-rating">
            <small>{text.rating}</small> <b>{points()}</b>{" "}
            {change !== undefined && <span data-tone={change < 0 ? "bad" : "good"}>{text.change(change)}</span>}
          </p>
        </Heading>
      }
    >
      <Commentary
        {...speech}
        tone={ended === "solved" ? "good" : (tone ?? (hinted && !ended ? "hint" : undefined))}
        badge={
          !tone && !ended && !hinted ? (
            <span class="badge">
              <Icon name="puzzle" />
            </span>
          ) : undefined
        }
        aside={text.difficulty(puzzle.rating)}
        cellTones={board.cellTones}
      />
      <div class="buttons study-actions">
        <Button
          disabled={judging}
          onClick={ended ? () => navigate(linkTo("/analysis", studyOf(puzzle.scene))) : giveUp}
        >
          {ended ? coachText.analyse : text.giveUp}
        </Button>
        <Button
          primary={wrong || !!ended}
          disabled={judging || (open && hinted && !ended)}
          onClick={ended ? onNext : wrong ? takeBack : () => note({ hinted: true })}
        >
          {ended ? text.next : wrong ? coachText.tryAgain : text.askHint}
        </Button>
      </div>
      {children}
    </StudyBoard>
  );
}
