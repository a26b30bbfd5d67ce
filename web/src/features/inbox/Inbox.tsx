import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { deviceNews } from "../../backend/device/changes";
import { isFetchingEngine } from "../../backend/device/coach";
import { me, wasSignedOut } from "../../backend/identity";
import { challenges, forgetSlowGame, onlineGames } from "../../backend/inbox";
import { screenPath } from "../../browser/navigation";
import { useIsNew } from "../../browser/useIsNew";
import { unfinishedGame } from "../../parts/game/open";
import { clubLeft, noteClub } from "../../parts/progress/clubLeft";
import {
  ChallengeNews,
  CutOff,
  DeviceNews,
  FetchingEngine,
  GameNews,
  LostSeek,
  Seeking,
  SignedOut,
  Suspended,
  ToClub,
} from "./Callouts";
import { cutOff, lostSeek } from "./cuts";
import { knownChallenges, markKnown, type News, newsOf, stateOf } from "./news";
import { useWaitingCount } from "./useWaitingCount";

/** On every screen, the one thing elsewhere that most needs the player. */
export function Inbox() {
  const path = screenPath.value;
  const gameOnScreen = path.match(/^\/game\/([^/]+)/)?.[1];
  useMarkAsSeen(gameOnScreen);
  useMarkEndAsOpened(path.match(/^\/(?:game|review)\/([^/]+)/)?.[1]);
  useWaitingCount();
  useEffect(() => noteClub(path), [path]);

  return (
    <div aria-live="polite">
      <MostPressing path={path} gameOnScreen={gameOnScreen} />
    </div>
  );
}

/** What a game shows on screen is no news afterwards. A deadline is, since leaving the game puts it at risk. */
function useMarkAsSeen(id: string | undefined) {
  const game = onlineGames.value?.find((game) => game.id === id);

  useEffect(() => {
    function mark() {
      if (!game || game.status === "waiting" || document.hidden) return;
      markKnown([{ ...game, abort_at: null, claim_at: null }]);
    }

    mark();
    document.addEventListener("visibilitychange", mark);
    return () => document.removeEventListener("visibilitychange", mark);
  }, [game]);

  useEffect(() => {
    if (lostSeek.peek() === id) lostSeek.value = undefined;
  }, [id, lostSeek.value]);
}

/** Today keeps the result of a slow game until then. The stream lists every unfinished game, and few others. */
function useMarkEndAsOpened(id: string | undefined) {
  const isOver = onlineGames.value?.every((game) => game.id !== id || game.status === "over");

  useEffect(() => {
    if (id && isOver) forgetSlowGame(id);
  }, [id, isOver]);
}

/** Today has a card near its top for each of these. */
const isToldByToday = ({ kind, game, deadline }: News) =>
  kind === "turn" && !deadline && (game.days !== null || game.id === unfinishedGame.value);

function MostPressing({ path, gameOnScreen }: { path: string; gameOnScreen?: string }) {
  const isInView = (news: News) => news.game.id === gameOnScreen || (path === "/" && isToldByToday(news));
  const all = newsOf(onlineGames.value ?? []).filter((news) => !isInView(news));
  const [news] = all;
  const club = clubLeft();
  const [knowsOfSuspension, setKnowsOfSuspension] = useState(false);

  const challenge = challenges.value.find(({ game }) => game !== gameOnScreen && !knownChallenges.value.includes(game));

  if (me.value?.suspended && !knowsOfSuspension) return <Suspended onDismiss={() => setKnowsOfSuspension(true)} />;
  if (!news?.deadline) {
    if (challenge && path !== "/friends") return <ChallengeNews key={challenge.game} challenge={challenge} />;
    if (wasSignedOut.value && path !== "/account") return <SignedOut />;
    if (lostSeek.value && lostSeek.value !== gameOnScreen) return <LostSeek id={lostSeek.value} />;
  }
  if (cutOff.value && cutOff.value.id !== gameOnScreen) {
    return (
      <AfterAMoment key="cut">
        <CutOff game={cutOff.value} />
      </AfterAMoment>
    );
  }
  if (!news && isFetchingEngine.value) return <FetchingEngine />;
  if (!news && club) return <ToClub id={club} />;
  if (!news) return deviceNews.value && path !== "/games" ? <DeviceNews news={deviceNews.value} /> : null;

  // One tap also puts away the turns that can wait, or each old game would take its own.
  const goesAlong = (each: News) => each === news || (each.kind === "turn" && !each.deadline);
  const dismiss = () => markKnown(all.filter(goesAlong).map(({ game }) => game));

  return (
    <AfterAMoment key={news.game.id + stateOf(news.game)}>
      {news.kind === "seeking" ? <Seeking id={news.game.id} /> : <GameNews news={news} onDismiss={dismiss} />}
    </AfterAMoment>
  );
}

/** What is over at once is no news: a short cut, or a rematch of which the stream tells just before it opens. */
function AfterAMoment({ children }: { children: ComponentChildren }) {
  return useIsNew() ? null : children;
}
