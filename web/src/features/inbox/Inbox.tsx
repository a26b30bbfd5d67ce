import { useEffect } from "preact/hooks";
import { useLocation } from "preact-iso";
import { wasSignedOut } from "../../backend/identity";
import { onlineGames } from "../../backend/inbox";
import { t } from "../../i18n";
import { announcement, Callout, Dismiss } from "./Callout";
import { GameNews, Seeking } from "./GameNews";
import { lostSeek } from "./lostSeek";
import { markKnown, type News, newsOf, stateOf } from "./news";

/** On every screen, the one thing elsewhere that most needs the player. */
export function Inbox() {
  const { path } = useLocation();
  const gameOnScreen = path.match(/^\/game\/([^/]+)/)?.[1];
  useMarkAsSeen(gameOnScreen);

  return (
    <aside aria-label={t("inbox-label")}>
      <MostPressing path={path} gameOnScreen={gameOnScreen} />
      <div class="unseen" aria-live="polite">
        {announcement}
      </div>
    </aside>
  );
}

/** What a game shows on screen is no news afterwards. A deadline is, since leaving the game puts it at risk. */
function useMarkAsSeen(id: string | undefined) {
  const game = onlineGames.value?.find((game) => game.id === id);
  const isLostSeek = lostSeek.value === id;

  useEffect(() => {
    if (isLostSeek) lostSeek.value = undefined;
    if (game && game.status !== "waiting" && !document.hidden) markKnown([{ ...game, abort_at: null, claim_at: null }]);
  }, [game, isLostSeek]);
}

function MostPressing({ path, gameOnScreen }: { path: string; gameOnScreen?: string }) {
  const all = newsOf(onlineGames.value ?? []).filter(({ game }) => game.id !== gameOnScreen);
  const [news] = all;

  if (!news?.deadline) {
    if (wasSignedOut.value && path !== "/account") return <SignedOut />;
    if (lostSeek.value && lostSeek.value !== gameOnScreen) return <LostSeek id={lostSeek.value} />;
  }
  if (!news) return null;
  if (news.kind === "seeking") return <Seeking key={news.game.id} game={news.game} />;

  // One tap also puts away the turns that can wait, or each old game would take its own.
  const goesAlong = (each: News) => each === news || (each.kind === "turn" && !each.deadline);
  const dismiss = () => markKnown(all.filter(goesAlong).map(({ game }) => game));

  return <GameNews key={news.game.id + stateOf(news.game)} news={news} onDismiss={dismiss} />;
}

function SignedOut() {
  return (
    <Callout href="/account?form=sign-in" title={t("inbox-signed-out")} detail={t("inbox-sign-in")}>
      <Dismiss onClick={() => (wasSignedOut.value = false)} />
    </Callout>
  );
}

function LostSeek({ id }: { id: string }) {
  return (
    <Callout href={`/game/${id}`} title={t("inbox-seek-lost")} detail={t("inbox-seek-lost-detail")}>
      <Dismiss onClick={() => (lostSeek.value = undefined)} />
    </Callout>
  );
}
