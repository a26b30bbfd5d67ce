import { useMemo, useState } from "preact/hooks";
import { tryStep } from "../../backend/coach";
import type { Lesson, Step } from "../../backend/types";
import { toned } from "../../board/Board";
import { keepPlace, navigate, place } from "../../browser/navigation";
import { t } from "../../i18n";
import { CoachCard } from "../../parts/coach/CoachCard";
import { Commentary } from "../../parts/coach/Commentary";
import { Heading } from "../../parts/coach/Heading";
import { linkedNumber } from "../../parts/coach/links";
import { Pending } from "../../parts/coach/Pending";
import { StudyBoard } from "../../parts/coach/StudyBoard";
import { useTries } from "../../parts/coach/useTries";
import { clubLeft, practiceOf } from "../../parts/progress/clubLeft";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { NotFound } from "../../ui/NotFound";
import { useLoad } from "../../ui/useLoad";
import { Outline } from "./Outline";
import { finishStep, isDone, loadLessons, stepsDone } from "./progress";
import "./learn.css";

const allLessons = () => ({ href: "/learn", label: t("lesson-all") });

export default function LessonScreen({ id }: { id: string }) {
  const loading = useLoad(loadLessons, [], { hasWords: true });
  if (!loading.answer) return <Pending loading={loading} failure={t("lesson-failed")} exit={allLessons()} />;

  const { lessons } = loading.answer;
  const lesson = lessons.find((lesson) => lesson.id === id);
  return lesson ? <CurrentStep key={id} lesson={lesson} lessons={lessons} /> : <NotFound />;
}

/** The step in the address, if the player has come so far. Otherwise the one that was due when the lesson opened. */
function CurrentStep({ lesson, lessons }: { lesson: Lesson; lessons: Lesson[] }) {
  const [dueIndex] = useState(isDone(lesson) ? 0 : stepsDone(lesson));
  const linkedIndex = (linkedNumber(place(), "step") ?? 0) - 1;
  const isReached = linkedIndex in lesson.steps && linkedIndex <= stepsDone(lesson);

  const index = isReached ? linkedIndex : dueIndex;
  const step = lesson.steps[index];
  return step ? <StepBoard lessons={lessons} lesson={lesson} step={step} index={index} /> : <NotFound />;
}

interface StepProps {
  lessons: Lesson[];
  lesson: Lesson;
  step: Step;
  index: number;
}

function StepBoard({ lessons, lesson, step, index }: StepProps) {
  const isLast = index === lesson.steps.length - 1;
  const stepText = t("lesson-step", { number: index + 1, steps: lesson.steps.length });

  async function judge(move: string) {
    const verdict = await tryStep(lesson.id, index, move);
    if (verdict.right) await finishStep(lesson, index);
    return verdict;
  }

  // The step comes anew in another language, and a try must outlast that.
  const scene = useMemo(() => step.scene, [index]);
  const { awaitsTry, verdict, tone, isWrong, takeBack, board } = useTries(scene, judge);
  const isRight = verdict?.right ?? false;

  const [revealedIndex, setRevealedIndex] = useState<number>();
  const showsSolution = awaitsTry && revealedIndex === index;
  const cellTones = showsSolution ? toned("hint", [step.solution]) : board.cellTones;

  function reveal() {
    takeBack();
    setRevealedIndex(index);
  }

  function comment() {
    if (showsSolution) return <Commentary title={t("lesson-solution")} text={step.text} tone="hint" />;
    if (!verdict) return <Commentary title={stepText} text={step.text} />;
    if (isWrong) return <CoachCard explanation={verdict.explanation} tone={tone} />;

    const praise = isLast ? t("lesson-complete") : t("coach-right");
    return <Commentary title={praise} text={verdict.explanation.summary} tone={tone} />;
  }

  function mainAction() {
    if (isWrong) return { children: t("coach-try-again"), onClick: takeBack };
    if (!isLast) return { children: t("lesson-next-step"), onClick: () => keepPlace({ step: index + 2 }) };

    const club = clubLeft();
    if (club) return { children: t("inbox-to-club"), onClick: () => navigate(practiceOf(club)) };

    const following = lessons[lessons.indexOf(lesson) + 1];
    if (following) return { children: t("lesson-next"), onClick: () => navigate(`/learn/${following.id}`) };
    return { children: t("lesson-finish"), onClick: () => navigate(allLessons().href) };
  }

  const passed = isRight ? index + 1 : index;
  const stepDots = lesson.steps.map((_, dot) => (
    <i key={dot} class={classes(dot < passed && "passed", dot === index && "current")} />
  ));

  return (
    <StudyBoard
      {...(!verdict && { ...step.picture, highlights: step.boards })}
      {...board}
      cellTones={cellTones}
      labels={showsSolution ? { [step.solution]: t("coach-here") } : board.labels}
      cheer={isRight && isLast ? step.scene.turn : undefined}
      head={
        <Heading title={lesson.title} back={allLessons()}>
          <div class="step-dots" role="img" aria-label={stepText}>
            {stepDots}
          </div>
        </Heading>
      }
    >
      {comment()}
      <div class="buttons study-actions">
        <Button onClick={isRight ? takeBack : reveal}>{isRight ? t("lesson-again") : t("coach-show-me")}</Button>
        <Button {...mainAction()} primary disabled={!verdict} />
      </div>
      <Outline lessons={lessons} current={lesson} />
    </StudyBoard>
  );
}
