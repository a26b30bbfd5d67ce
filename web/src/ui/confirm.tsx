import { signal } from "@preact/signals";
import type { ComponentChild } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { liesUnderLastTap } from "../browser/doubleTap";
import { onNavigation } from "../browser/navigation";
import { t } from "../i18n";
import { Button } from "./Button";
import { classes } from "./classes";
import { Dialog } from "./Dialog";

/** Someone who doubts that a tap was taken repeats it within so many milliseconds. */
const REPEAT_WITHIN = 1200;

interface Question {
  title: string;
  detail: string;
  /** The answers beside Cancel. */
  choices: ComponentChild[];
}

const asked = signal<{ question: () => Question; resolve: (choice?: number) => void } | null>(null);

/** Asks before something that cannot be undone. Leaving the screen, or another question, answers no. */
export async function confirm(question: () => { title: string; detail: string; yes: string }): Promise<boolean> {
  const choice = await choose(() => {
    const { yes, ...words } = question();
    return { ...words, choices: [yes] };
  });
  return choice !== undefined;
}

/** `confirm`, with several ways to say yes. Gives the index of the one chosen. */
export function choose(question: () => Question): Promise<number | undefined> {
  withdrawQuestion();
  return new Promise((resolve) => {
    asked.value = { question, resolve };
  });
}

function answer(choice?: number) {
  asked.peek()?.resolve(choice);
  asked.value = null;
}

/** Closes the open question with a no, for when what it asks about has changed. */
export const withdrawQuestion = () => answer();

onNavigation(withdrawQuestion);

export function Confirmation() {
  const question = asked.value?.question();
  return question ? <QuestionDialog {...question} /> : null;
}

function QuestionDialog({ title, detail, choices }: Question) {
  const row = useRef<HTMLDivElement>(null);
  const [isWaiting, setIsWaiting] = useState(false);

  // Answers that come up under the finger must not take a tap that is meant for the button that asked.
  useLayoutEffect(() => {
    if (!row.current || !liesUnderLastTap(row.current, REPEAT_WITHIN)) return;

    setIsWaiting(true);
    const timer = setTimeout(() => setIsWaiting(false), REPEAT_WITHIN);
    return () => clearTimeout(timer);
  }, []);

  return (
    <Dialog title={title} onClose={withdrawQuestion}>
      <p class="soft question">{detail}</p>
      <div ref={row} class={classes("buttons", choices.length > 1 && "choices")}>
        <Button onClick={withdrawQuestion}>{t("shell-cancel")}</Button>
        {choices.map((choice, index) => (
          <Button key={index} primary={choices.length === 1} disabled={isWaiting} onClick={() => answer(index)}>
            {choice}
          </Button>
        ))}
      </div>
    </Dialog>
  );
}
