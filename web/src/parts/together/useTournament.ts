import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { identityChanges } from "../../backend/identity";
import { getTournament, watchTournament } from "../../backend/tournaments";
import type { Tournament } from "../../backend/types";
import { useLoad } from "../../ui/useLoad";

/** Only the host gets the standings beyond this. */
const TOP = 100;

/** Keeps a tournament up to date. `show` takes one that a request has been answered with. */
export function useTournament(id: string) {
  const loading = useLoad(() => getTournament(id, TOP), [id, identityChanges.value], { keepPrevious: true });
  const [pushed, isCut] = useMemo(() => [signal<Tournament>(), signal(false)] as const, [id]);

  const isGone = loading.problem?.code === "not_found";
  const tournament = newer(loading.answer, pushed.value);
  const show = (news: Tournament) => (pushed.value = newer(pushed.peek(), news));

  useEffect(() => {
    if (!tournament || isGone) return;

    function onState(news: Tournament) {
      isCut.value = false;
      show(news);
    }
    // Asking finds out whether it is the tournament that has gone.
    function onLost() {
      isCut.value = true;
      loading.retry();
    }
    return watchTournament(id, tournament.hosting ? undefined : TOP, onState, onLost);
  }, [id, identityChanges.value, tournament?.hosting, isGone]);

  return { loading, tournament: isGone ? undefined : tournament, isCut: isCut.value, show };
}

const newer = (one?: Tournament, other?: Tournament) => (one && one.version > (other?.version ?? 0) ? one : other);
