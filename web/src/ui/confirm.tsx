import { signal } from "@preact/signals";
import { t } from "../i18n";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface Question {
  title: string;
  detail: string;
  yes: string;
}

const asked = signal<(Question & { resolve: (agreed: boolean) => void }) | null>(null);

/** Asks before something that cannot be undone. */
export function confirm(question: Question): Promise<boolean> {
  return new Promise((resolve) => {
    asked.value = { ...question, resolve };
  });
}

export function Confirmation() {
  const question = asked.value;
  if (!question) return null;
  const answer = (agreed: boolean) => () => {
    asked.value = null;
    question.resolve(agreed);
  };
  return (
    <Dialog title={question.title} onClose={answer(false)}>
      <p class="soft">{question.detail}</p>
      <div class="buttons">
        <Button onClick={answer(false)}>{t("shell-cancel")}</Button>
        <Button primary onClick={answer(true)}>
          {question.yes}
        </Button>
      </div>
    </Dialog>
  );
}
