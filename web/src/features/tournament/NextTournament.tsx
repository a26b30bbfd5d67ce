import { getClub } from "../../backend/clubs";
import { t } from "../../i18n";
import { Panel } from "../../parts/together/Screen";
import { TournamentList } from "../../parts/together/TournamentList";
import { useLoad } from "../../ui/useLoad";

const REFRESH_EVERY = 3000;

/** Pupils stay on the results of one tournament while their host makes the next. */
export function NextTournament({ club }: { club: string }) {
  const { answer } = useLoad(() => getClub(club), [club], { refreshEvery: REFRESH_EVERY });
  const coming = answer?.tournaments.filter(({ status }) => status !== "over") ?? [];
  if (coming.length === 0) return null;

  return (
    <div class="unprinted" role="alert">
      <Panel title={t("tournament-next")}>
        <TournamentList tournaments={coming} />
      </Panel>
    </div>
  );
}
