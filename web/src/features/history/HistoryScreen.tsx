import { getMyGames } from "../../backend/games";
import { getMe } from "../../backend/players";
import { useTitle } from "../../browser/title";
import { t } from "../../i18n";
import { GameList } from "../../parts/history/GameList";

export default function HistoryScreen() {
  useTitle(t("shell-my-games"));

  return (
    <main class="page">
      <h1>{t("shell-my-games")}</h1>
      <GameList getPage={getPage} whenEmpty={t("history-empty")} />
    </main>
  );
}

async function getPage(before?: string) {
  // The server would refuse a stranger, who simply has no games yet.
  const isStranger = !before && (await getMe()) === null;
  return isStranger ? { games: [] } : getMyGames(before);
}
