import { setTask } from "../../backend/clubs";
import { getLessons } from "../../backend/coach";
import { t } from "../../i18n";
import { choosePuzzles, type Grade, gradeName, grades } from "../../parts/puzzle/choose";
import { Item } from "../../parts/together/Screen";
import { Button } from "../../ui/Button";
import { Dialog } from "../../ui/Dialog";
import { Loaded } from "../../ui/Loaded";
import { useLoad } from "../../ui/useLoad";
import type { ClubProps } from "./props";

const PUZZLES_AT_ONCE = 3;

export function SetWorkDialog({ club, change, onClose }: ClubProps & { onClose: () => void }) {
  const loading = useLoad(getLessons, [], { hasWords: true });
  const taken = club.tasks.map(({ item }) => item);

  async function setPuzzles(grade: Grade) {
    for (const item of await choosePuzzles(grade, PUZZLES_AT_ONCE, taken)) {
      await change(setTask(club.id, { kind: "puzzle", item }));
    }
    onClose();
  }

  return (
    <Dialog title={t("club-set-work")} onClose={onClose}>
      <h3>{t("club-set-puzzles", { count: PUZZLES_AT_ONCE })}</h3>
      <div class="buttons">
        {grades.map((grade) => (
          <Button key={grade} onClick={() => setPuzzles(grade)}>
            {gradeName(grade)}
          </Button>
        ))}
      </div>
      <h3>{t("club-set-lesson")}</h3>
      <Loaded loading={loading} failure={t("club-lessons-failed")}>
        {({ lessons }) => (
          <ul class="items">
            {lessons.map(({ id, title }) => (
              <Item key={id} name={title}>
                <SetLesson club={club} change={change} id={id} title={title} />
              </Item>
            ))}
          </ul>
        )}
      </Loaded>
    </Dialog>
  );
}

export function SetLesson({ club, change, id, title }: ClubProps & { id: string; title: string }) {
  if (club.tasks.some(({ item }) => item === id)) return <small>{t("club-is-set")}</small>;

  return (
    <Button
      label={t("club-set-named", { name: title })}
      onClick={() => change(setTask(club.id, { kind: "lesson", item: id }))}
    >
      {t("club-set")}
    </Button>
  );
}
