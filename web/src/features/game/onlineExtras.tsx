// What only the players of an online game have. It loads after the board, which does not wait for it.
import { useEffect, useRef } from "preact/hooks";
import { say } from "../../backend/people";
import { getTournament } from "../../backend/tournaments";
import type { Game, Mark, Phrase, Tournament } from "../../backend/types";
import { other } from "../../board/frame";
import { t } from "../../i18n";
import { nameOf, shortName } from "../../parts/game/seats";
import { BlockOrReport } from "../../parts/people/BlockOrReport";
import { FollowButton } from "../../parts/people/FollowButton";
import { ownRow, useProgress, useSecondsLeft } from "../../parts/together/tournament";
import { Button } from "../../ui/Button";
import { Link } from "../../ui/Link";
import { notify } from "../../ui/notice";
import { useLoad } from "../../ui/useLoad";
import type { GameProps } from "./session";
import { TurnNotices } from "./TurnNotices";
import "./online.css";

const REFRESH_EVERY = 15_000;
/** In an arena's last so many seconds, the page says that a game may not count. */
const WARN_WITHIN = 180;

export function OnlineExtras({ session, game, mark }: GameProps & { mark: Mark }) {
  const opponent = game.players[other(mark)];
  const name = nameOf(game, other(mark));
  useRemarks(game, mark);

  return (
    <div class="card rows online-extras">
      {game.tournament && <TournamentRow id={game.tournament} isInPlay={game.status === "playing"} />}
      {opponent && !opponent.deleted && (
        <div class="row">
          <div class="phrases">
            {!opponent.bot &&
              phrasesFor(game).map((phrase) => (
                <Button key={phrase} onClick={() => session.send((id) => say(id, phrase))}>
                  {t("people-phrase", { phrase })}
                </Button>
              ))}
          </div>
          <BlockOrReport whom={{ game: game.id }} name={name}>
            {!opponent.bot && <FollowButton whom={{ game: game.id }} name={name} isAccount={opponent.account} />}
          </BlockOrReport>
        </div>
      )}
      {game.days && game.status === "playing" && <TurnNotices />}
    </div>
  );
}

function phrasesFor({ status, moves }: Game): Phrase[] {
  if (status === "over") return ["good_game", "well_played", "thanks"];
  return moves.length < 4 ? ["good_luck", "thanks"] : ["nice_move", "oops", "thanks"];
}

/** Shows each new remark. On opening, that is the opponent's last, if it has had no answer and the game goes on. */
function useRemarks(game: Game, mark: Mark) {
  const { remarks } = game;
  const last = remarks.at(-1);
  const isNewsOnOpening = last?.by !== mark && game.status === "playing" && game.days !== null;
  const seen = useRef(remarks.length - Number(isNewsOnOpening));

  useEffect(() => {
    if (!last || remarks.length <= seen.current) return;
    seen.current = remarks.length;

    const words = t("people-phrase", { phrase: last.phrase });
    notify(
      last.by === mark ? t("people-you-said", { words }) : t("people-says", { name: shortName(game, last.by), words }),
    );
  }, [remarks.length]);
}

function TournamentRow({ id, isInPlay }: { id: string; isInPlay: boolean }) {
  const { answer } = useLoad(() => getTournament(id, 0), [id, isInPlay], {
    refreshEvery: isInPlay ? REFRESH_EVERY : undefined,
  });
  return answer ? <Standing tournament={answer} isInPlay={isInPlay} /> : null;
}

function Standing({ tournament, isInPlay }: { tournament: Tournament; isInPlay: boolean }) {
  const { id, name, status, system, players } = tournament;
  const progress = useProgress(tournament);
  const seconds = useSecondsLeft(tournament);
  const isOver = status === "over" || (system === "arena" && seconds === 0);

  const warning = isOver
    ? "tournament-game-too-late"
    : system === "arena" && seconds <= WARN_WITHIN && "tournament-game-may-not-count";
  const rank = ownRow(tournament)?.rank;

  return (
    <div class="row">
      <span>
        <Link href={`/tournament/${id}`}>
          <bdi>{name}</bdi>
        </Link>
        {rank && <small>{t("tournament-own-rank", { rank, players })}</small>}
        {isInPlay && warning && <small role="status">{t(warning)}</small>}
      </span>
      {!isOver && <b>{progress}</b>}
    </div>
  );
}
