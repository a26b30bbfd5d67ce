import { getLeaderboard, getMe } from "../../backend/players";
import { t } from "../../i18n";
import { profileOf } from "../../parts/game/seats";
import { Emblem, Name } from "../../parts/player/Nameplate";
import { leaderboardText as text } from "../../strings/community";
import { Waiting } from "../../ui/Loaded";
import { useLoad } from "../../ui/useLoad";
import { Community, Vacancy } from "./Community";
import { FindOpponent } from "./FindOpponent";
import "./leaderboard.css";

const REFRESH_EVERY = 30_000;

export default function LeaderboardScreen() {
  const { answer, problem, retry } = useLoad(getLeaderboard, [], { refreshEvery: REFRESH_EVERY });
  const { answer: me } = useLoad(getMe, []);
  return (
    <Community path="/leaderboard">
      {!answer ? (
        <Waiting loading={{ problem, retry }} failure={t("shell-load-failed")} />
      ) : answer.players.length === 0 ? (
        <Vacancy text={text}>
          {me?.account ? (
            <FindOpponent />
          ) : (
            <a class="button primary" href="/account">
              {text.signUp}
            </a>
          )}
        </Vacancy>
      ) : (
        <table class="card leaderboard" aria-label={text.title}>
          <thead>
            <tr>
              {[text.rank, text.player, text.games, text.rating].map((heading) => (
                <th key={heading} scope="col">
                  {heading}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {answer.players.map(({ player, games }, index) => (
              <tr key={player.name} aria-current={me?.account && me.name === player.name ? true : undefined}>
                <td>
                  <span class="rank">{index + 1}</span>
                </td>
                <th scope="row">
                  <a href={profileOf(player.name)}>
                    <Emblem name={player.name} />
                    <Name player={player} />
                  </a>
                </th>
                <td class="soft">{games}</td>
                <td>{Math.round(player.rating ?? 0)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </Community>
  );
}
