import { t } from "../../i18n";
import { Invitation } from "../../parts/together/Invitation";
import { Podium } from "../../parts/together/Podium";
import { Columns, Panel, Screen, Stack } from "../../parts/together/Screen";
import { summary, useProgress, useWayIn } from "../../parts/together/tournament";
import { useTournament } from "../../parts/together/useTournament";
import { Link } from "../../ui/Link";
import { WaitingScreen } from "../../ui/Loaded";
import { HostControls } from "./HostControls";
import { NextStep } from "./NextStep";
import { NextTournament } from "./NextTournament";
import type { TournamentProps } from "./props";
import { Standings } from "./Standings";
import "./tournament.css";

export default function TournamentScreen({ id }: { id: string }) {
  const { loading, tournament, isCut, show } = useTournament(id);
  if (loading.problem?.code === "not_found")
    return (
      <Screen isNarrow title={t("shell-not-found")} summary={loading.problem.message}>
        <Link class="button primary" href="/join">
          {t("club-enter-code")}
        </Link>
      </Screen>
    );
  if (!tournament) return <WaitingScreen loading={loading} failure={t("tournament-failed")} />;

  const { name, club, status, hosting, system, standings } = tournament;
  const above = club
    ? { href: `/club/${club}`, label: t("tournament-to-club") }
    : { href: "/together", label: t("together-title") };
  const props = { tournament, show };

  return (
    <Screen title={name} summary={summary(tournament)} above={above}>
      <Columns>
        <Stack>
          {isCut && (
            <p class="card unprinted" role="alert">
              {t("tournament-cut")}
            </p>
          )}
          {club && status === "over" && <NextTournament club={club} />}
          {status === "playing" && <Progress {...props} />}
          {hosting && status === "waiting" && <WayIn {...props} />}
          {hosting && <HostControls {...props} />}
          <NextStep {...props} />
          {status === "over" && standings.some(({ score }) => score > 0) && (
            <div class="card panel unprinted">
              <Podium standings={standings} />
            </div>
          )}
        </Stack>
        <Stack>
          <p class="only-printed">{t("tournament-date", { date: new Date(tournament.started_at ?? Date.now()) })}</p>
          <Standings {...props} />
          {(!hosting || status !== "waiting") && <WayIn {...props} />}
          <Panel title={t("tournament-how")} detail={t("tournament-how-detail", { system })} />
        </Stack>
      </Columns>
    </Screen>
  );
}

function Progress({ tournament }: TournamentProps) {
  const { paused_at, games_in_play: games } = tournament;

  return (
    <p class="tournament-progress unprinted">
      <b role="timer">{useProgress(tournament)}</b>{" "}
      <span class="soft">{paused_at ? t("tournament-paused") : t("tournament-in-play", { games })}</span>
    </p>
  );
}

function WayIn({ tournament }: TournamentProps) {
  const way = useWayIn(tournament);
  if (!way) return null;

  return (
    <Panel title={t("tournament-invite")}>
      <Invitation {...way} />
    </Panel>
  );
}
