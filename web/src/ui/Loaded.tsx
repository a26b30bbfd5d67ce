import type { ComponentChildren } from "preact";
import type { Problem } from "../backend/problem";
import { t } from "../i18n";
import { Button } from "./Button";
import type { Loading } from "./useLoad";

interface WaitingProps {
  loading: { problem?: Problem | null; retry: () => unknown };
  /** What failed, as a sentence: "Your games could not be loaded." */
  failure: string;
}

/** Stands in for what has not come. If it failed, says what and why, and offers another try. */
export function Waiting({ loading: { problem, retry }, failure, isScreen }: WaitingProps & { isScreen?: boolean }) {
  if (!problem) {
    return (
      <p class="loading" role="status">
        {t("shell-loading")}
      </p>
    );
  }

  return (
    <div class="failure">
      <div role="alert">
        {isScreen ? <h1>{failure}</h1> : <b>{failure}</b>} <p class="soft">{problem.message}</p>
      </div>
      <Button onClick={retry}>{t("shell-try-again")}</Button>
    </div>
  );
}

/** `Waiting`, as a whole screen. */
export function WaitingScreen(props: WaitingProps) {
  return (
    <main class="page empty">
      <Waiting {...props} isScreen />
    </main>
  );
}

interface LoadedProps<Answer> {
  loading: Loading<Answer>;
  failure: string;
  children: (answer: Answer) => ComponentChildren;
}

/** Shows an answer once it has come, and `Waiting` until then. If it cannot be renewed, says so below it. */
export function Loaded<Answer>({ loading, failure, children }: LoadedProps<Answer>) {
  const { answer, problem } = loading;

  return (
    <>
      {answer !== undefined && children(answer)}
      {(answer === undefined || problem) && <Waiting loading={loading} failure={failure} />}
    </>
  );
}
