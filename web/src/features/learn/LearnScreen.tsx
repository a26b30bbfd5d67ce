import { getLessons } from "../../backend/coach";
import type { Lesson } from "../../backend/types";
import { Board } from "../../board/Board";
import { useTitle } from "../../browser/navigation";
import { t } from "../../i18n";
import { sceneFrame } from "../../parts/coach/scene";
import { learnText as text } from "../../strings/learn";
import { Icon } from "../../ui/Icon";
import { Loaded } from "../../ui/Loaded";
import { useLoad } from "../../ui/useLoad";
import { isDone, stepsDone } from "./progress";
import "../../parts/coach/coach.css";
import "./learn.css";

export default function LearnScreen() {
  useTitle(t("shell-learn"));
  const loading = useLoad(getLessons, []);
  return (
    <main class="page learn">
      <div class="learn-head">
        <h1>{text.title}</h1>
        <p class="soft">
          {text.intro} <a href="/rules">{text.rules}</a>
        </p>
      </div>
      <Loaded loading={loading} failure={t("shell-load-failed")}>
        {({ lessons }) => <Syllabus lessons={lessons} />}
      </Loaded>
    </main>
  );
}

function Syllabus({ lessons }: { lessons: Lesson[] }) {
  const done = lessons.filter(isDone).length;
  const next = lessons.find((lesson) => !isDone(lesson));
  const begun = lessons.some(stepsDone);
  return (
    <>
      <div class="card learn-next" data-tone="good">
        <div>
          <small>{text.done(done, lessons.length)}</small>
          <h2>{next?.title ?? text.allDone}</h2>
          <div class="meter" style={{ "--filled": done / lessons.length }} />
        </div>
        <a class="button primary" href={next ? `/learn/${next.id}` : "/puzzles"}>
          {next ? (begun ? text.resume : text.begin) : text.toPuzzles}
        </a>
      </div>
      <ol class="lessons">
        {lessons.map((lesson, index) => (
          <li key={lesson.id}>
            <Entry lesson={lesson} number={index + 1} />
          </li>
        ))}
      </ol>
    </>
  );
}

function Entry({ lesson, number }: { lesson: Lesson; number: number }) {
  const picture = lesson.steps.at(-1)?.scene;
  return (
    <a class="card" href={`/learn/${lesson.id}`}>
      <div aria-hidden="true">{picture && <Board frame={sceneFrame(picture)} />}</div>
      <div>
        <small>{text.entry(number, stepsDone(lesson), lesson.steps.length)}</small>
        <h3>{lesson.title}</h3>
        <p class="soft">{lesson.summary}</p>
      </div>
      {isDone(lesson) && (
        <span class="badge" data-tone="good">
          <Icon name="check" />
        </span>
      )}
    </a>
  );
}
