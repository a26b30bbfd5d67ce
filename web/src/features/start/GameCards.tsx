import { getGame, getMyGames, lateLists } from "../../backend/games";
import { identityChanges } from "../../backend/identity";
import { forgetSlowGame, isWaitingOutOfReach, onlineGames, slowGames } from "../../backend/inbox";
import { asProblem } from "../../backend/problem";
import { serverNow } from "../../backend/time";
import type { Game } from "../../backend/types";
import { Board } from "../../board/Board";
import { frameOf } from "../../board/frame";
import { sampleFrame } from "../../board/sample";
import { t } from "../../i18n";
import { unfinishedGame } from "../../parts/game/open";
import { isMyTurn, isOnline, isSeated, ownMark, seatOrder, shortened, shortName } from "../../parts/game/seats";
import { headline } from "../../parts/game/sentences";
import { timeLeft } from "../../parts/game/time";
import { classes } from "../../ui/classes";
import { Link } from "../../ui/Link";
import { useLoad } from "../../ui/useLoad";
import { CardFace } from "./CardFace";

/** Slow games are shown however many there are. */
const MOST_GAMES = 4;
const SAMPLE_PLY = 14;

/**
 * The unfinished games, the most pressing first, and then the results that the player has yet to open.
 * With neither, the last that was played. Undefined until they have come.
 */
export function useGamesToGoOn(): Game[] | undefined {
  const online = onlineGames.value?.map(({ id, ply, status }) => [id, ply, status]);
  const inputs = [lateLists.value, identityChanges.value, unfinishedGame.value, online];
  const games = useLoad(loadGames, inputs, { keepPrevious: true }).answer;
  if (!games) return undefined;

  const unfinished = games.filter(({ status }) => status !== "over");
  const results = games.filter(isUnopenedResult);
  if (unfinished.length + results.length === 0) return games.slice(0, 1);

  unfinished.sort((one, other) => urgency(other) - urgency(one) || (one.due_at ?? 0) - (other.due_at ?? 0));
  return [...unfinished.filter(({ days }, index) => days || index < MOST_GAMES), ...results];
}

const isUnopenedResult = ({ id, status }: Game) => status === "over" && slowGames.value.includes(id);

/** The newest games, and the slow ones that began before those. */
async function loadGames(): Promise<Game[]> {
  const { games } = await getMyGames();
  const slow = onlineGames.peek() ? slowGames.peek().filter((id) => !games.some((game) => game.id === id)) : [];

  return [...games, ...(await Promise.all(slow.map(loadSlowGame))).flat()];
}

/** None if it has been deleted, or was left behind with a guest's seat. */
async function loadSlowGame(id: string): Promise<Game[]> {
  try {
    const game = await getGame(id);
    if (isSeated(game)) return [game];
  } catch (error) {
    if (asProblem(error).code !== "not_found") throw error;
  }

  forgetSlowGame(id);
  return [];
}

/** The game that was left last stays first, since its card is there before the list is. */
function urgency(game: Game): number {
  if (game.id === unfinishedGame.peek()) return 2;
  return isOnline(game) && isMyTurn(game) ? 1 : 0;
}

export function FirstGameCard({ games }: { games?: Game[] }) {
  const game = games?.[0];
  if (game) return <GameCard game={game} label={game.status === "over" ? t("today-last-game") : t("today-resume")} />;

  if (unfinishedGame.value) {
    return (
      <Link class="card today-card pressing" href={`/game/${unfinishedGame.value}`}>
        <CardFace label={t("today-resume")} verb={t("today-verb-resume")} />
      </Link>
    );
  }
  if (isWaitingOutOfReach.value) return null;
  if (!games) {
    return (
      <Link class="card today-card" href="/games">
        <CardFace label={t("today-games")} />
      </Link>
    );
  }

  return (
    <Link class="card today-card" href="/rules">
      <CardFace
        picture={<Board frame={sampleFrame(SAMPLE_PLY)} />}
        label={t("today-no-game")}
        title={t("today-rules")}
        detail={t("today-rules-detail")}
        verb={t("today-verb-read")}
      />
    </Link>
  );
}

const hasNews = (game: Game) => game.days !== null && (isMyTurn(game) || game.status === "over");

/** The games after the first: the slow ones in which it is the player's move or that have ended, and the rest. */
export function otherGames([, ...others]: Game[] = []) {
  return { news: others.filter(hasNews), rest: others.filter((game) => !hasNews(game)) };
}

export function MoreGames({ games }: { games: Game[] }) {
  return (
    <>
      {games.map((game) => (
        <GameCard key={game.id} game={game} label={t("today-also")} />
      ))}
    </>
  );
}

function GameCard({ game, label }: { game: Game; label: string }) {
  const isOver = game.status === "over";
  const isPressing = !isOver && urgency(game) > 0;
  // The game's own screen says how it ended, which its review does not.
  const isUnopened = isUnopenedResult(game);
  const hasReview = isOver && !isUnopened && game.result !== null && game.moves.length > 0;
  const note = isUnopened ? t("today-ended") : label;

  return (
    <Link
      class={classes("card today-card", isPressing && "pressing")}
      href={`/${hasReview ? "review" : "game"}/${game.id}`}
    >
      <CardFace
        picture={<Board frame={frameOf(game)} />}
        label={game.due_at ? timeLeft(game.due_at - serverNow()) : note}
        title={standing(game)}
        detail={players(game)}
        verb={t(`today-verb-${verbFor(game, hasReview)}`)}
      />
    </Link>
  );
}

function verbFor({ status }: Game, hasReview: boolean) {
  if (status !== "over") return "resume";
  return hasReview ? "review" : "open";
}

function standing(game: Game): string {
  if (game.status === "over") return headline(game);
  if (game.status === "waiting")
    return game.invited ? t("lobby-challenged", { name: shortened(game.invited) }) : t("today-waiting");
  if (game.turn === ownMark(game)) return t("today-your-move");
  return t("today-their-move", { name: shortName(game, game.turn) });
}

function players(game: Game): string | undefined {
  if (game.status === "waiting") return undefined;

  const [first, second] = seatOrder(game);
  const name = shortName(game, second);
  return ownMark(game)
    ? t("today-against", { name })
    : t("today-between", { first: shortName(game, first), second: name });
}
