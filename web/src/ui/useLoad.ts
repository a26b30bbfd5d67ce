import { signal } from "@preact/signals";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { asProblem, type Problem } from "../backend/problem";
import { coachTag } from "../i18n";

const RETRY_AFTER = 2000;

interface Progress<Answer> {
  /** The latest answer. It stands while a later try fails. */
  answer?: Answer;
  /** Why the latest try failed. */
  problem?: Problem;
  /** Whether the whole answer has come. */
  ended?: boolean;
}

export interface Loading<Answer> extends Progress<Answer> {
  /** Asks again at once. */
  retry: () => void;
}

/** Gives one answer, or several that each replace the last. The signal aborts once they are not wanted. */
type Load<Answer> = (cancelled: AbortSignal) => Promise<Answer> | AsyncIterable<Answer>;

interface Options {
  /** Milliseconds after which to ask again. */
  refreshEvery?: number;
  /** Lets the answer to the previous inputs stand until the next one comes. */
  keepPrevious?: boolean;
  /** Asks again when the language changes. After a failure that is always done. */
  hasWords?: boolean;
}

/**
 * Loads something for a screen, and again when `inputs` change. They are compared as JSON. With no `load` it waits.
 * While the server is busy or away, it tries again by itself.
 */
export function useLoad<Answer>(load: Load<Answer> | null, inputs: unknown[], options: Options = {}): Loading<Answer> {
  const { refreshEvery, keepPrevious, hasWords } = options;
  const [tries, setTries] = useState(0);
  const previous = useRef<Answer>(undefined);
  const progress = useMemo(
    () => signal<Progress<Answer>>({ answer: keepPrevious ? previous.current : undefined }),
    [JSON.stringify(inputs), load === null],
  );
  previous.current = progress.value.answer;

  useEffect(() => {
    const leaving = new AbortController();
    let timer: number | undefined;

    function report(news: Progress<Answer>) {
      if (!leaving.signal.aborted) progress.value = { answer: progress.peek().answer, ...news };
    }

    async function run(load: Load<Answer>) {
      let pause = refreshEvery;
      try {
        const result = load(leaving.signal);
        if (Symbol.asyncIterator in result) {
          for await (const answer of result) report({ answer });
          report({ ended: true });
        } else {
          report({ answer: await result, ended: true });
        }
      } catch (error) {
        const problem = asProblem(error);
        report({ problem });
        if (problem.isTemporary) pause = RETRY_AFTER;
      }

      if (pause && !leaving.signal.aborted) timer = window.setTimeout(run, pause, load);
    }

    if (load) run(load);
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [progress, tries]);

  const askedIn = useRef(coachTag.peek());
  useEffect(() => {
    if (coachTag.value !== askedIn.current && (hasWords || progress.peek().problem)) setTries((tries) => tries + 1);
    askedIn.current = coachTag.value;
  }, [coachTag.value]);

  function retry() {
    progress.value = { answer: progress.peek().answer };
    setTries((tries) => tries + 1);
  }

  return { ...progress.value, retry };
}
