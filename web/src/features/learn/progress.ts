import type { Lesson } from "../../backend/types";
import { shared } from "../../browser/stored";

const isCounts = (value: unknown): value is Record<string, number> =>
  value instanceof Object && Object.values(value).every((steps) => Number.isInteger(steps) && steps >= 0);

/** How many steps are done, by the lesson's id. */
const progress = shared("lessons", {}, isCounts);

export const stepsDone = ({ id, steps }: Lesson) => Math.min(progress.value[id] ?? 0, steps.length);
export const isDone = (lesson: Lesson) => stepsDone(lesson) === lesson.steps.length;

/** Going through a lesson again takes nothing away. */
export function finishStep(lesson: Lesson, index: number) {
  progress.value = { ...progress.value, [lesson.id]: Math.max(stepsDone(lesson), index + 1) };
}
