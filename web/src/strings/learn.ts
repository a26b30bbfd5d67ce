import { count } from "./terms";

export const learnText = {
  title: "Learn by playing",
  intro: "Short lessons on the board, a minute or two each, from your first move to winning plans.",
  rules: "Read the rules",
  done: (done: number, lessons: number) => `${done} of ${count(lessons, "lesson")} done`,
  allDone: "You have finished every lesson",
  begin: "Start",
  resume: "Continue",
  toPuzzles: "Try a puzzle",
  entry: (number: number, done: number, steps: number) =>
    `Lesson ${number} · ${done === steps ? "done" : `${done ? `${done} of ` : ""}${count(steps, "step")}`}`,
  isDone: "Done",
  all: "All lessons",
  step: (number: number, steps: number) => `Step ${number} of ${steps}`,
  withSolution: (task: string, move: string) => `${task} Play ${move}.`,
  showMe: "Show me",
  again: "Play it again",
  next: "Next",
  complete: "Lesson complete!",
  nextLesson: "Next lesson",
  finish: "Finish",
};
