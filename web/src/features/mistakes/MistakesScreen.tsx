import { useLayoutEffect, useState } from "preact/hooks";
import { getScene } from "../../backend/coach";
import { loadProgress, progress } from "../../backend/progress";
import type { Mistake, Scene } from "../../backend/types";
import { keepPlace, place } from "../../browser/navigation";
import { t } from "../../i18n";
import { Heading } from "../../parts/coach/Heading";
import { linkedNumber } from "../../parts/coach/links";
import { localDay } from "../../parts/progress/calendar";
import { lastRoundOn, nextRound, ROUND } from "../../parts/progress/exercises";
import { WaitingScreen } from "../../ui/Loaded";
import { useLoad } from "../../ui/useLoad";
import { Exercise } from "./Exercise";
import { Rest } from "./Rest";
import "./mistakes.css";

interface Task {
  mistake: Mistake;
  scene: Scene;
}

interface OpenRound {
  /** How many were done before a reload. */
  earlier: number;
  tasks: Task[];
}

/** The player's own mistakes that are due, one after another. */
export default function MistakesScreen() {
  const [rounds, setRounds] = useState(0);
  const loading = useLoad(loadRound, [rounds]);
  if (!loading.answer) return <WaitingScreen loading={loading} failure={t("mistakes-failed")} />;

  return <Round {...loading.answer} onMore={() => setRounds(rounds + 1)} />;
}

/** The address holds the one in hand, which is no longer due once it has been tried. */
async function loadRound(): Promise<OpenRound> {
  const query = place();
  await loadProgress();

  const inHand = progress.value.exercises.find(({ mistake }) => mistake.position === query.get("position"));
  const earlier = inHand ? Math.min(linkedNumber(query, "done") ?? 0, ROUND - 1) : 0;
  const exercises = new Set(inHand ? [inHand, ...nextRound()] : nextRound());

  const tasks = [...exercises].slice(0, ROUND - earlier).map(async ({ mistake }) => {
    const { rules, position } = mistake;
    return { mistake, scene: await getScene({ rules, position }) };
  });
  return { earlier, tasks: await Promise.all(tasks) };
}

function Round({ earlier, tasks, onMore }: OpenRound & { onMore: () => void }) {
  const [index, setIndex] = useState(0);
  const task = tasks[index];
  const done = earlier + index;
  const isLast = index + 1 === tasks.length;

  useLayoutEffect(() => keepPlace({ position: task?.mistake.position, done: (task && done) || undefined }), [task]);
  if (!task) return <Rest hasPractised={done > 0} onMore={onMore} />;

  function goOn() {
    if (done + 1 === ROUND) lastRoundOn.value = localDay();
    setIndex(index + 1);
  }

  const head = (
    <Heading title={t("mistakes-title")} back={{ href: "/", label: t("mistakes-to-today") }}>
      <small class="mistakes-count">{t("mistakes-count", { number: done + 1, count: earlier + tasks.length })}</small>
    </Heading>
  );
  return <Exercise key={index} {...task} head={head} isLast={isLast} onNext={goOn} />;
}
