import { useEffect } from "preact/hooks";
import { tellTournament } from "../../backend/tournaments";
import type { Tournament } from "../../backend/types";
import { isLoopback } from "../../browser/address";
import { useTitle } from "../../browser/title";
import { t } from "../../i18n";
import { clockFace } from "../../parts/game/time";
import { useSecondsUntil } from "../../parts/game/useNow";
import { codeAddress, spaced } from "../../parts/together/code";
import { Podium } from "../../parts/together/Podium";
import { useProgress, useWayIn } from "../../parts/together/tournament";
import { useTournament } from "../../parts/together/useTournament";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/Icon";
import { IconLink } from "../../ui/Link";
import { WaitingScreen } from "../../ui/Loaded";
import { NotFound } from "../../ui/NotFound";
import { attempt } from "../../ui/notice";
import { LiveBoards } from "./LiveBoards";
import { Arrivals, Ranks } from "./Ranks";
import "./wall.css";

/** A tournament for a projector. */
export default function WallScreen({ id }: { id: string }) {
  const { loading, tournament, isCut, show } = useTournament(id);
  useTitle(tournament?.name);
  useEffect(keepScreenOn, []);

  if (loading.problem?.code === "not_found") return <NotFound detail={loading.problem.message} />;
  if (!tournament) return <WaitingScreen loading={loading} failure={t("tournament-failed")} />;

  const { status, hosting, standings, games } = tournament;
  return (
    <main class="wall" data-status={status} data-system={tournament.system}>
      <div class="wall-head">
        <h1 style={{ "--letters": tournament.name.length }}>
          <bdi>{tournament.name}</bdi>
        </h1>
        <Subtitle tournament={tournament} isCut={isCut} />
        <div class="wall-tools">
          {hosting && status === "waiting" && (
            <Button primary onClick={async () => show(await tellTournament(id, "start"))}>
              {t("host-start")}
            </Button>
          )}
          {document.fullscreenEnabled && (
            <IconButton icon="expand" label={t("wall-full-screen")} onClick={() => attempt(toggleFullScreen)} />
          )}
          <IconLink icon="close" label={t("wall-close")} href={`/tournament/${id}`} />
        </div>
        {status === "playing" && <Progress tournament={tournament} />}
      </div>
      <WayIn tournament={tournament} />
      {status === "playing" && (games.length > 0 ? <LiveBoards ids={games} /> : <Interlude tournament={tournament} />)}
      {status === "over" && <Podium standings={standings} />}
      {status === "waiting" ? (
        <Arrivals standings={standings} />
      ) : (
        <Ranks standings={standings} isFinal={status === "over"} />
      )}
    </main>
  );
}

function Subtitle({ tournament: { status, players, paused_at }, isCut }: { tournament: Tournament; isCut: boolean }) {
  if (isCut) return <p role="alert">{t("cut-reconnecting")}</p>;
  return <p>{paused_at ? t("tournament-paused") : t("wall-subtitle", { status, players })}</p>;
}

const Progress = ({ tournament }: { tournament: Tournament }) => <b role="timer">{useProgress(tournament)}</b>;

function WayIn({ tournament }: { tournament: Tournament }) {
  const way = useWayIn(tournament);
  if (!way) return null;

  const { code, link } = way;
  return (
    <div class="wall-way">
      <img src={link.qr} alt={t("lobby-qr")} />
      <p>
        <span dir="ltr">{codeAddress(link)}</span> <b class="code">{spaced(code)}</b>
        {tournament.status === "waiting" && isLoopback(link.url) && <small>{t("lobby-only-here")}</small>}
      </p>
    </div>
  );
}

/** While no game is in play. */
function Interlude({ tournament: { paused_at, next_round_at } }: { tournament: Tournament }) {
  const seconds = useSecondsUntil(next_round_at);
  const wait = next_round_at ? t("wall-next-round", { time: clockFace(seconds * 1000, false) }) : t("wall-pairing");

  return <p class="wall-interlude">{paused_at ? t("tournament-paused") : wait}</p>;
}

const toggleFullScreen = () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();

/** No one touches the laptop for an hour. A browser may refuse, and lets go whenever the tab is hidden. */
function keepScreenOn() {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;
  const request = () => (lock = navigator.wakeLock?.request().catch(() => undefined));

  request();
  document.addEventListener("visibilitychange", request);
  return () => {
    document.removeEventListener("visibilitychange", request);
    lock?.then((held) => held?.release());
  };
}
