// Today's cards for what other people have arranged.
import { identityChanges } from "../../backend/identity";
import { challenges, isWaitingOutOfReach, onlineGames } from "../../backend/inbox";
import { getMyTournaments } from "../../backend/tournaments";
import { t } from "../../i18n";
import { terms } from "../../parts/game/terms";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { useLoad } from "../../ui/useLoad";
import { CardFace } from "./CardFace";

const REFRESH_EVERY = 20_000;

export function ChallengeCards() {
  return (
    <>
      {challenges.value.map(({ game, from, ...played }) => (
        <Link key={game} class="card today-card pressing" href={`/game/${game}`}>
          <CardFace
            picture={<Icon name="person" />}
            label={t("today-challenge")}
            title={from.name}
            detail={terms(played)}
            verb={t("today-verb-open")}
          />
        </Link>
      ))}
    </>
  );
}

/** Those that are not over. They are asked for only while the player's stream is open. */
export function TournamentCards() {
  const load = onlineGames.value && getMyTournaments;
  const { answer } = useLoad(load, [identityChanges.value], { refreshEvery: REFRESH_EVERY });
  const current = answer?.tournaments.filter(({ status }) => status !== "over") ?? [];

  return (
    <>
      {current.map(({ id, name, status }) => (
        <Link key={id} class="card today-card" href={`/tournament/${id}`}>
          <CardFace
            picture={<Icon name="people" />}
            label={t("today-tournament")}
            title={name}
            detail={t("today-tournament-status", { status })}
            verb={t("today-verb-open")}
          />
        </Link>
      ))}
    </>
  );
}

export function OutOfReachCard() {
  if (!isWaitingOutOfReach.value) return null;

  return (
    <div class="card today-card">
      <CardFace
        picture={<Icon name="people" />}
        label={t("today-cut")}
        title={t("today-cut-title")}
        detail={t("today-cut-detail")}
      />
    </div>
  );
}
