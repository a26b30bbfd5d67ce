import { useEffect } from "preact/hooks";
import { loadMe, me } from "../api/identity";
import { attempt } from "../controls/notice";
import { Waiting } from "../controls/Waiting";
import { useTitle } from "../shell/navigation";
import { shell } from "../strings/shell";
import { Entrance } from "./Entrance";
import { OwnAccount } from "./OwnAccount";
import "./account.css";

export default function AccountScreen() {
  useTitle(shell.account);
  useEffect(() => void attempt(loadMe), []);
  const player = me.value;
  return (
    <main class="page">
      {player === undefined ? <Waiting /> : player?.account ? <OwnAccount player={player} /> : <Entrance />}
    </main>
  );
}
