import { getMyGames } from "../../backend/games";
import { getMe } from "../../backend/players";
import { useTitle } from "../../browser/navigation";
import { t } from "../../i18n";
import { GameList } from "../../parts/history/GameList";
import { historyText } from "../../strings/history";
import { Waiting } from "../../ui/Loaded";
import { useLoad } from "../../ui/useLoad";

export default function HistoryScreen() {
  useTitle(t("shell-my-games"));
  const { answer: player, problem, retry } = useLoad(getMe, []);
  return (
    <main class="page">
      <h1>{t("shell-my-games")}</h1>
      {player && <GameList getPage={getMyGames} whenEmpty={historyText.none} />}
      {player === null && <p class="soft">{historyText.none}</p>}
      {player === undefined && <Waiting loading={{ problem, retry }} failure={t("shell-load-failed")} />}
    </main>
  );
}
