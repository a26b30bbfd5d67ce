import { signal } from "@preact/signals";
import { useEffect, useMemo, useState } from "preact/hooks";
import { type Problem, stream } from "../../backend/client";
import type { Study } from "../../backend/types";

const RETRY_AFTER = 1000;

/**
 * The latest that the coach has said about a study, and never about an earlier one. The coach stops thinking
 * when the study changes or the screen is left. While it is busy or away, the question is repeated.
 */
export function useCoach<Answer>(route: "/scene" | "/review" | "/analysis", study: Study | null) {
  const [round, setRound] = useState(0);
  const retry = () => setRound((round) => round + 1);
  const known = useMemo(
    () => signal<{ answer?: Answer; problem?: Problem; ended?: true }>({}),
    [JSON.stringify(study)],
  );

  useEffect(() => {
    const leaving = new AbortController();
    let timer: number | undefined;
    async function ask(study: Study) {
      for await (const answer of stream<Answer>(route, study, leaving.signal)) known.value = { answer };
      known.value = { ...known.value, ended: true };
    }
    function fail(problem: Problem) {
      if (leaving.signal.aborted) return;
      known.value = { answer: known.value.answer, problem };
      if (problem.passing) timer = window.setTimeout(retry, RETRY_AFTER);
    }
    if (study) ask(study).catch(fail);
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [known, round]);

  return { ...known.value, retry };
}
