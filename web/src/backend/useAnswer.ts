import { useEffect, useState } from "preact/hooks";
import { type Problem, request } from "./client";

const RETRY_AFTER = 3000;

/**
 * The answer to GET `/api{path}`, asked again every so many milliseconds if `every` is given.
 * While the server is away, the last answer stands and the question is repeated.
 */
export function useAnswer<Answer>(path: string, every?: number) {
  const [known, setKnown] = useState<{ answer?: Answer; problem?: Problem }>({});
  const [round, setRound] = useState(0);
  const refresh = () => setRound((round) => round + 1);

  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    const learn = (news: typeof known, again?: number) => {
      if (!wanted) return;
      setKnown(({ answer }) => ({ answer, ...news }));
      if (again) timer = window.setTimeout(refresh, again);
    };
    request<Answer>("GET", path).then(
      (answer) => learn({ answer }, every),
      (problem: Problem) => learn({ problem }, problem.passing ? RETRY_AFTER : every),
    );
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [path, round]);

  return { ...known, refresh };
}
