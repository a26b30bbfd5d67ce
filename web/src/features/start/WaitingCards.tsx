import { identityChanges, me } from "../../backend/identity";
import { challenges } from "../../backend/inbox";
import { getMyTournaments } from "../../backend/tournaments";
import { t } from "../../i18n";
import { shortened } from "../../parts/game/seats";
import { Icon } from "../../ui/Icon";
import { Link } from "../../ui/Link";
import { useLoad } from "../../ui/useLoad";
import { CardFace } from "./CardFace";

/** The player's tournaments that are not over, and their challenges. */
export function WaitingCards() {
  const isKnown = Boolean(me.value);
  const { answer } = useLoad(isKnown ? getMyTournaments : null, [isKnown, identityChanges.value]);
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
      {challenges.value.map(({ game, from }) => (
        <Link key={game} class="card today-card pressing" href={`/game/${game}`}>
          <CardFace
            picture={<Icon name="person" />}
            label={t("today-challenge")}
            title={shortened(from.name)}
            verb={t("today-verb-open")}
          />
        </Link>
      ))}
    </>
  );
}
