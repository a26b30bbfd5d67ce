import type { Player } from "../../backend/types";
import { useAnswer } from "../../backend/useAnswer";
import { useTitle } from "../../browser/navigation";
import { GameList } from "../../parts/history/GameList";
import { historyText } from "../../strings/history";
import { shell } from "../../strings/shell";
import { Waiting } from "../../ui/Waiting";

export default function HistoryScreen() {
  useTitle(shell.myGames);
  const { answer: player, problem } = useAnswer<Player | null>("/me");
  return (
    <main class="page">
      <h1>{shell.myGames}</h1>
      {player && <GameList path="/games" whenEmpty={historyText.none} />}
      {player === null && <p class="soft">{historyText.none}</p>}
      {player === undefined && <Waiting problem={problem} />}
    </main>
  );
}
