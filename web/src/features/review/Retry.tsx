import type { ComponentChildren } from "preact";
import { judgeMove } from "../../backend/coach";
import type { ReviewedMove, Scene } from "../../backend/types";
import { toned } from "../../board/Board";
import { Commentary } from "../../parts/coach/Commentary";
import { StudyBoard } from "../../parts/coach/StudyBoard";
import { studyOf } from "../../parts/coach/scene";
import { useTries } from "../../parts/coach/useTries";
import { coachText } from "../../strings/coach";
import { reviewText as text } from "../../strings/review";
import { Button } from "../../ui/Button";

interface Props {
  /** The game before the mistake. */
  scene: Scene;
  move: ReviewedMove;
  head: ComponentChildren;
  onBack: () => void;
  onward: { label: string; go: () => void };
}

/** A second try at a position where the game went wrong. */
export function Retry({ scene, move, head, onBack, onward }: Props) {
  const { open, verdict, tone, wrong, takeBack, board } = useTries(scene, (tried) =>
    judgeMove(studyOf(scene, scene.history.length, tried)),
  );
  const cellTones = open ? toned("bad", [move.move]) : board.cellTones;
  return (
    <StudyBoard {...board} cellTones={cellTones} head={head}>
      <Commentary
        tone={tone}
        title={verdict ? (wrong ? coachText.wrong : coachText.right) : text.findBetter}
        text={verdict?.explanation.text ?? text.retry(move)}
        cellTones={cellTones}
      />
      <div class="buttons study-actions">
        <Button onClick={onBack}>{text.toReview}</Button>
        <Button primary={!!verdict} onClick={wrong ? takeBack : onward.go}>
          {wrong ? coachText.tryAgain : onward.label}
        </Button>
      </div>
    </StudyBoard>
  );
}
