import { useEffect } from "preact/hooks";
import { loadMe, me } from "../api/identity";
import { attempt } from "../controls/notice";
import { useTitle } from "../shell/navigation";
import { historyText } from "../strings/history";
import { shell } from "../strings/shell";
import { GameList } from "./GameList";

export default function HistoryScreen() {
  useTitle(shell.myGames);
  useEffect(() => void attempt(loadMe), []);
  return (
    <main class="page">
      <h1>{shell.myGames}</h1>
      {me.value && <GameList path="/games" whenEmpty={historyText.none} />}
      {me.value === null && <p class="soft">{historyText.none}</p>}
    </main>
  );
}
