import { signal } from "@preact/signals";
import { onNavigation } from "../browser/navigation";
import { t } from "../i18n";
import { Button } from "./Button";
import { Dialog } from "./Dialog";

interface Question {
  title: string;
  detail: string;
  yes: string;
}

const asked = signal<{ question: () => Question; resolve: (agreed: boolean) => void } | null>(null);

/** Asks before something that cannot be undone. Leaving the screen, or another question, answers no. */
export function confirm(question: () => Question): Promise<boolean> {
  answer(false);
  return new Promise((resolve) => {
    asked.value = { question, resolve };
  });
}

function answer(agreed: boolean) {
  asked.peek()?.resolve(agreed);
  asked.value = null;
}

/** Closes the open question with a no, for when what it asks about has changed. */
export const withdrawQuestion = () => answer(false);

onNavigation(withdrawQuestion);

export function Confirmation() {
  const question = asked.value?.question();
  if (!question) return null;

  return (
    <Dialog title={question.title} onClose={() => answer(false)}>
      <p class="soft question">{question.detail}</p>
      <div class="buttons">
        <Button onClick={() => answer(false)}>{t("shell-cancel")}</Button>
        <Button primary onClick={() => answer(true)}>
          {question.yes}
        </Button>
      </div>
    </Dialog>
  );
}
