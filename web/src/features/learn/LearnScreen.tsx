import type { Lesson } from "../../backend/types";
import { Board } from "../../board/Board";
import { useTitle } from "../../browser/title";
import { t } from "../../i18n";
import { sceneFrame } from "../../parts/coach/scene";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { Loaded } from "../../ui/Loaded";
import { useLoad } from "../../ui/useLoad";
import { isDone, loadLessons, stepsDone } from "./progress";
import "../../parts/coach/coach.css";
import "./learn.css";

export default function LearnScreen() {
  useTitle(t("shell-learn"));
  const loading = useLoad(loadLessons, [], { hasWords: true });

  return (
    <main class="page">
      <div class="learn-head">
        <h1>{t("learn-title")}</h1>
        <p class="soft">{t("learn-intro")}</p>
        <p class="learn-links">
          <Link href="/rules">{t("learn-rules")}</Link>
          <Link href="/openings">{t("learn-openings")}</Link>
          <Link href="/studies">{t("studies-title")}</Link>
        </p>
      </div>
      <Loaded loading={loading} failure={t("learn-failed")}>
        {({ lessons }) => <Syllabus lessons={lessons} />}
      </Loaded>
    </main>
  );
}

function Syllabus({ lessons }: { lessons: Lesson[] }) {
  const done = lessons.filter(isDone).length;
  const next = lessons.find((lesson) => !isDone(lesson));
  const invitation = lessons.some(stepsDone) ? t("learn-continue") : t("learn-start");

  return (
    <>
      <div class="card learn-next" data-tone="good">
        <div>
          <small>{t("learn-progress", { done, lessons: lessons.length })}</small>
          <h2>{next?.title ?? t("learn-all-done")}</h2>
          <div class="meter" style={{ "--filled": done / lessons.length }} />
        </div>
        <Link class="button primary" href={next ? `/learn/${next.id}` : "/puzzles"}>
          {next ? invitation : t("learn-to-puzzles")}
        </Link>
      </div>
      <ol class="lessons">
        {lessons.map((lesson, index) => (
          <li key={lesson.id}>
            <LessonCard lesson={lesson} number={index + 1} />
          </li>
        ))}
      </ol>
    </>
  );
}

function LessonCard({ lesson, number }: { lesson: Lesson; number: number }) {
  const picture = lesson.steps.at(-1)?.scene;

  return (
    <Link class="card" href={`/learn/${lesson.id}`}>
      <div aria-hidden="true">{picture && <Board frame={sceneFrame(picture)} />}</div>
      <div>
        <small>{progressText(lesson, number)}</small>
        <h3>{lesson.title}</h3>
        <p class="soft">{lesson.summary}</p>
      </div>
      {isDone(lesson) && (
        <span class="badge" data-tone="good">
          <Icon name="check" />
        </span>
      )}
    </Link>
  );
}

function progressText(lesson: Lesson, number: number): string {
  if (isDone(lesson)) return t("learn-lesson-done", { number });

  const done = stepsDone(lesson);
  const steps = lesson.steps.length;
  return done > 0 ? t("learn-lesson-begun", { number, done, steps }) : t("learn-lesson-new", { number, steps });
}
