import type { ComponentChildren } from "preact";
import { getScene, judgeMove } from "../../backend/coach";
import type { ReviewedMove, Scene, Verdict } from "../../backend/types";
import { toned } from "../../board/Board";
import { markName } from "../../board/words";
import { t } from "../../i18n";
import { Commentary } from "../../parts/coach/Commentary";
import { StudyBoard } from "../../parts/coach/StudyBoard";
import { sceneFrame, studyOf } from "../../parts/coach/scene";
import { useCoach } from "../../parts/coach/useCoach";
import { useTries } from "../../parts/coach/useTries";
import { Button } from "../../ui/Button";
import { Waiting } from "../../ui/Loaded";
import { goTo, type NextStop } from "./place";

interface Props {
  game: Scene;
  /** The mistake, and how many moves had been played with it. */
  move: ReviewedMove;
  ply: number;
  head: ComponentChildren;
  next: NextStop;
}

/** A second try at a position where the game went wrong. */
export function Retry(props: Props) {
  const { game, ply, head } = props;
  const loading = useCoach(getScene, studyOf(game, ply - 1));
  if (loading.answer) return <Tries {...props} before={loading.answer} />;

  return (
    <StudyBoard frame={sceneFrame(game, ply - 1)} head={head}>
      <Waiting loading={loading} failure={t("coach-position-failed")} />
    </StudyBoard>
  );
}

function Tries({ before, move, ply, head, next }: Props & { before: Scene }) {
  const judge = (tried: string) => judgeMove(studyOf(before, ply - 1, tried));
  const { awaitsTry, verdict, tone, isWrong, takeBack, board } = useTries(before, judge);
  const cellTones = awaitsTry ? toned("bad", [move.move]) : board.cellTones;

  return (
    <StudyBoard {...board} cellTones={cellTones} head={head}>
      <Commentary {...comment(move, verdict)} tone={tone} cellTones={cellTones} />
      <div class="buttons study-actions">
        <Button onClick={() => goTo({ ply })}>{t("review-back")}</Button>
        {isWrong ? (
          <Button primary onClick={takeBack}>
            {t("coach-try-again")}
          </Button>
        ) : (
          <Button primary={verdict?.right} onClick={() => goTo(next.place)}>
            {next.label}
          </Button>
        )}
      </div>
    </StudyBoard>
  );
}

function comment({ mark, move }: ReviewedMove, verdict: Verdict | undefined) {
  if (!verdict) return { title: t("review-find-better"), text: t("review-retry", { mark: markName(mark), move }) };
  return { title: verdict.right ? t("coach-right") : t("coach-wrong"), text: verdict.explanation.text };
}
