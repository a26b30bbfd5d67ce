import type { Study } from "../../backend/types";
import { useLoad } from "../../ui/useLoad";

type Ask<Answer> = (study: Study, cancelled: AbortSignal) => Promise<Answer> | AsyncIterable<Answer>;

/** The latest that the coach has said about a study. It stops thinking when the study changes or the screen is left. */
export function useCoach<Answer>(ask: Ask<Answer>, study: Study | null) {
  return useLoad(study && ((cancelled) => ask(study, cancelled)), [study]);
}
