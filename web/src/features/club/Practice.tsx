import { useState } from "preact/hooks";
import { removeTask } from "../../backend/clubs";
import type { Club, Task } from "../../backend/types";
import { t } from "../../i18n";
import { Columns, Item, Panel, Stack } from "../../parts/together/Screen";
import { Button } from "../../ui/Button";
import { Icon, IconButton } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { attempt } from "../../ui/notice";
import { CommonMistakes } from "./CommonMistakes";
import type { ClubProps } from "./props";
import { SetWorkDialog } from "./SetWorkDialog";

export function Practice({ club, change }: ClubProps) {
  if (!club.hosting) return <OwnTasks club={club} />;

  return (
    <Columns>
      <Stack>
        <SetTasks club={club} change={change} />
        <Panel title={t("club-worksheet")} detail={t("club-worksheet-detail")}>
          <Link class="button" href="/worksheet">
            {t("club-make-worksheet")}
          </Link>
        </Panel>
      </Stack>
      <Stack>
        <CommonMistakes club={club} change={change} />
      </Stack>
    </Columns>
  );
}

/** Puzzles have no names, so they are counted. */
function nameOf(task: Task, { tasks }: Club): string {
  return task.title ?? t("club-puzzle", { number: tasks.filter(({ kind }) => kind === "puzzle").indexOf(task) + 1 });
}

const hrefOf = ({ kind, item }: Task) => `/${kind === "lesson" ? "learn" : "puzzles"}/${item}`;

const pictureOf = ({ kind }: Task) => <Icon name={kind === "lesson" ? "book" : "puzzle"} />;

function OwnTasks({ club }: { club: Club }) {
  const done = club.members.find(({ you }) => you)?.done ?? [];

  return (
    <Panel title={t("club-tasks")} detail={t("club-own-tasks", { done: done.length, tasks: club.tasks.length })}>
      <ul class="items">
        {club.tasks.map((task) => (
          <Item key={task.id} picture={pictureOf(task)} name={nameOf(task, club)} href={hrefOf(task)}>
            {done.includes(task.id) && (
              <span class="task-done">
                <Icon name="check" /> {t("club-done", { kind: task.kind })}
              </span>
            )}
          </Item>
        ))}
      </ul>
    </Panel>
  );
}

function SetTasks({ club, change }: ClubProps) {
  const [isSetting, setIsSetting] = useState(false);

  return (
    <Panel title={t("club-tasks")} detail={t("club-tasks-detail")}>
      {club.tasks.length > 0 && (
        <ul class="items">
          {club.tasks.map((task) => (
            <Item key={task.id} picture={pictureOf(task)} name={nameOf(task, club)} href={hrefOf(task)}>
              <IconButton
                icon="close"
                label={t("club-remove-task", { name: nameOf(task, club) })}
                onClick={() => attempt(() => change(removeTask(club.id, task.id)))}
              />
              <WhoHasDone club={club} task={task} />
            </Item>
          ))}
        </ul>
      )}
      <Button primary onClick={() => setIsSetting(true)}>
        {t("club-set-work")}
      </Button>
      {isSetting && <SetWorkDialog club={club} change={change} onClose={() => setIsSetting(false)} />}
    </Panel>
  );
}

function WhoHasDone({ club, task }: { club: Club; task: Task }) {
  const pupils = club.members.filter(({ host }) => !host);
  const finished = pupils.filter(({ done }) => done?.includes(task.id));

  return (
    <details class="task-progress">
      <summary>
        {t("club-done-by", { kind: task.kind, done: finished.length, members: pupils.length })}
        <progress aria-hidden="true" value={finished.length} max={pupils.length || 1} />
      </summary>
      {pupils.map((pupil) => (
        <span key={pupil.id} class={finished.includes(pupil) ? "task-done" : undefined}>
          {finished.includes(pupil) && <Icon name="check" />}
          <bdi>{pupil.name}</bdi>{" "}
          <span class="unseen">{t(finished.includes(pupil) ? "club-done" : "club-not-done", { kind: task.kind })}</span>
        </span>
      ))}
    </details>
  );
}
