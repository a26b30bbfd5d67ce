import { accountName } from "../../backend/identity";
import { getLeaderboard } from "../../backend/players";
import type { Leaderboard } from "../../backend/types";
import { t } from "../../i18n";
import { profileOf } from "../../parts/game/seats";
import { Emblem } from "../../parts/player/Emblem";
import { Name } from "../../parts/player/Nameplate";
import { Link } from "../../ui/Link";
import { useLoad } from "../../ui/useLoad";
import { Community, EmptyList } from "./Community";
import { FindOpponent } from "./FindOpponent";
import "./leaderboard.css";

const REFRESH_EVERY = 30_000;

export default function LeaderboardScreen() {
  const loading = useLoad(getLeaderboard, [], { refreshEvery: REFRESH_EVERY });
  const ownName = accountName.value;

  return (
    <Community screen="leaderboard" loading={loading}>
      {({ players }) =>
        players.length > 0 ? (
          <Ranking players={players} ownName={ownName} />
        ) : (
          <EmptyList screen="leaderboard">{ownName ? <FindOpponent /> : <SignUpLink />}</EmptyList>
        )
      }
    </Community>
  );
}

function SignUpLink() {
  return (
    <Link class="button primary" href="/account">
      {t("leaderboard-sign-up")}
    </Link>
  );
}

function Ranking({ players, ownName }: Leaderboard & { ownName: string }) {
  return (
    <div class="card leaderboard">
      <table aria-label={t("community-leaderboard-title")}>
        <thead>
          <tr>
            <th scope="col">{t("leaderboard-rank")}</th>
            <th scope="col">{t("leaderboard-player")}</th>
            <th scope="col">{t("leaderboard-games")}</th>
            <th scope="col">{t("leaderboard-rating")}</th>
          </tr>
        </thead>
        <tbody>
          {players.map(({ player, games }, index) => (
            <tr key={player.name} aria-current={player.name === ownName ? true : undefined}>
              <td>
                <span class="rank">{index + 1}</span>
              </td>
              <th scope="row">
                <Link href={profileOf(player.name)}>
                  <Emblem name={player.name} />
                  <Name player={player} />
                </Link>
              </th>
              <td class="soft">{games}</td>
              <td>{Math.round(player.rating ?? 0)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
