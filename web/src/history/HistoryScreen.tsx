import type { Player } from "../api/types";
import { useAnswer } from "../api/useAnswer";
import { Waiting } from "../controls/Waiting";
import { useTitle } from "../shell/navigation";
import { historyText } from "../strings/history";
import { shell } from "../strings/shell";
import { GameList } from "./GameList";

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
