import { useSignalEffect } from "@preact/signals";
import { useState } from "preact/hooks";
import { getMyGames, lateLists } from "../../backend/games";
import { identityChanges } from "../../backend/identity";
import { hasDevice, hasServer, isInReach } from "../../backend/reach";
import { useTitle } from "../../browser/title";
import { t } from "../../i18n";
import { GameList } from "../../parts/history/GameList";
import { DeviceState } from "./DeviceState";
import { OwnData } from "./OwnData";
import "./own.css";

export default function HistoryScreen() {
  useTitle(t("shell-my-games"));
  const [loads, setLoads] = useState(0);
  const loadAgain = () => setLoads((loads) => loads + 1);

  // The server's games join the list when it is back, which is when this effect is cleaned up.
  useSignalEffect(() => (hasDevice && isInReach.value === false ? loadAgain : undefined));

  return (
    <main class="page" key={`${loads} ${identityChanges.value}`}>
      <h1>{t("shell-my-games")}</h1>
      {hasDevice && <DeviceState />}
      <GameList key={lateLists.value} getPage={getMyGames} whenEmpty={t("history-empty")} />
      {hasDevice && <OwnData detail={t(hasServer ? "data-detail" : "data-detail-static")} onLoaded={loadAgain} />}
    </main>
  );
}
