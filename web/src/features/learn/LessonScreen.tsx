import { useState } from "preact/hooks";
import { getLessons, tryStep } from "../../backend/coach";
import type { Lesson, Step } from "../../backend/types";
import { toned } from "../../board/Board";
import { navigate } from "../../browser/navigation";
import { Commentary } from "../../parts/coach/Commentary";
import { Heading } from "../../parts/coach/Heading";
import { Pending } from "../../parts/coach/Pending";
import { StudyBoard } from "../../parts/coach/StudyBoard";
import { useTries } from "../../parts/coach/useTries";
import { coachText } from "../../strings/coach";
import { learnText as text } from "../../strings/learn";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
import { NotFound } from "../../ui/NotFound";
import { useLoad } from "../../ui/useLoad";
import { Outline } from "./Outline";
import { finishStep, isDone, stepsDone } from "./progress";
import "./learn.css";

const toLessons = { href: "/learn", label: text.all };

export default function LessonScreen({ id }: { id: string }) {
  const { answer, problem } = useLoad(getLessons, []);
  if (!answer) return <Pending problem={problem} way={toLessons} />;
  const lesson = answer.lessons.find((lesson) => lesson.id === id);
  return lesson ? <Steps key={id} lesson={lesson} lessons={answer.lessons} /> : <NotFound />;
}

function Steps({ lesson, lessons }: { lesson: Lesson; lessons: Lesson[] }) {
  const following = lessons[lessons.indexOf(lesson) + 1];
  const [index, setIndex] = useState(isDone(lesson) ? 0 : stepsDone(lesson));
  const [revealed, reveal] = useState<Step>();
  const step = lesson.steps[index] as Step;
  const last = index === lesson.steps.length - 1;

  const { open, verdict, tone, wrong, takeBack, board } = useTries(step.scene, async (move) => {
    const verdict = await tryStep(lesson.id, index, move);
    if (verdict.right) finishStep(lesson, index);
    return verdict;
  });
  const right = verdict?.right ?? false;
  const shown = open && revealed === step;
  const cellTones = shown ? toned("hint", [step.solution]) : board.cellTones;

  function showMe() {
    takeBack();
    reveal(step);
  }

  function goOn() {
    if (last) navigate(following ? `/learn/${following.id}` : toLessons.href);
    else setIndex(index + 1);
  }

  const praise = last ? text.complete : coachText.right;
  const onward = last ? (following ? text.nextLesson : text.finish) : text.next;
  return (
    <StudyBoard
      {...board}
      cellTones={cellTones}
      highlights={board.highlights ?? step.boards}
      cheer={right && last ? step.scene.turn : undefined}
      head={
        <Heading title={lesson.title} back={toLessons}>
          <div class="step-dots" role="img" aria-label={text.step(index + 1, lesson.steps.length)}>
            {lesson.steps.map((each, at) => (
              <i key={each} class={classes(at < index + Number(right) && "passed", at === index && "current")} />
            ))}
          </div>
        </Heading>
      }
    >
      <Commentary
        tone={tone}
        title={verdict ? (right ? praise : coachText.wrong) : text.step(index + 1, lesson.steps.length)}
        text={verdict?.explanation.text ?? (shown ? text.withSolution(step.text, step.solution) : step.text)}
        cellTones={cellTones}
      />
      <div class="buttons study-actions">
        <Button onClick={right ? takeBack : showMe}>{right ? text.again : text.showMe}</Button>
        <Button primary disabled={!verdict} onClick={wrong ? takeBack : goOn}>
          {wrong ? coachText.tryAgain : onward}
        </Button>
      </div>
      <Outline lessons={lessons} current={lesson} />
    </StudyBoard>
  );
}
