import type { ComponentChildren } from "preact";
import { getScene, judgeMove } from "../../backend/coach";
import type { Scene } from "../../backend/types";
import { toned } from "../../board/Board";
import { t } from "../../i18n";
import { CoachCard } from "../../parts/coach/CoachCard";
import { Commentary } from "../../parts/coach/Commentary";
import { StudyBoard } from "../../parts/coach/StudyBoard";
import { sceneFrame, studyOf } from "../../parts/coach/scene";
import { useCoach } from "../../parts/coach/useCoach";
import { useTries } from "../../parts/coach/useTries";
import { Button } from "../../ui/Button";
import { Waiting } from "../../ui/Loaded";
import { goTo } from "./place";
import type { Told } from "./ToldMove";

interface Props {
  game: Scene;
  told: Told;
  head: ComponentChildren;
}

/** A second try at a position where the game went wrong. */
export function Retry({ game, told, head }: Props) {
  const { index } = told;
  const loading = useCoach(getScene, studyOf(game, index));
  if (loading.answer) return <Tries before={loading.answer} told={told} head={head} />;

  return (
    <StudyBoard frame={sceneFrame(game, index)} head={head}>
      <Waiting loading={loading} failure={t("coach-position-failed")} />
    </StudyBoard>
  );
}

function Tries({ before, told, head }: Omit<Props, "game"> & { before: Scene }) {
  const { voice, move, index, place, next } = told;
  const judge = (tried: string) => judgeMove({ ...studyOf(before, index, tried), voice });
  const { awaitsTry, verdict, tone, isWrong, takeBack, board } = useTries(before, judge);
  const cellTones = awaitsTry ? toned("bad", [move.move]) : board.cellTones;

  return (
    <StudyBoard {...board} cellTones={cellTones} head={head}>
      {verdict ? (
        <CoachCard explanation={verdict.explanation} tone={tone} title={verdict.right ? t("coach-right") : undefined} />
      ) : (
        <Commentary title={t("review-find-better")} text={t(awaitsTry ? "review-retry" : "review-judging")} />
      )}
      <div class="buttons study-actions">
        <Button onClick={() => goTo({ ...place, view: "better" })}>{t("coach-show-me")}</Button>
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
