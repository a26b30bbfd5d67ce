// What only the players of an online game have. It loads after the board, which does not wait for it.

import { useEffect, useRef } from "preact/hooks";
import { say } from "../../backend/people";
import { getTournament } from "../../backend/tournaments";
import type { Game, Mark, Phrase, Remark, Tournament } from "../../backend/types";
import { other } from "../../board/frame";
import { t } from "../../i18n";
import { nameOf, shortName } from "../../parts/game/seats";
import { BlockOrReport } from "../../parts/people/BlockOrReport";
import { FollowButton } from "../../parts/people/FollowButton";
import { useTies } from "../../parts/people/useTies";
import { ownRow, useProgress, useSecondsLeft } from "../../parts/together/tournament";
import { Button } from "../../ui/Button";
import { classes } from "../../ui/classes";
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
  const ties = useTies(name, opponent?.account ?? false);

  return (
    <div class={classes("card rows online-extras", opponent?.bot && !game.tournament && "minor")}>
      {game.tournament && <TournamentRow id={game.tournament} isInPlay={game.status === "playing"} />}
      {opponent && !opponent.deleted && (
        <div class="row">
          <div class="phrases">
            <LastRemark game={game} mark={mark} isBlocked={ties.isBlocked} />
            {ties.isBlocked && <small>{t("people-is-blocked")}</small>}
            {opponent.bot && !ties.isBlocked && <small aria-hidden="true">{t("people-more", { name })}</small>}
            {!opponent.bot &&
              !ties.isBlocked &&
              phrasesFor(game).map((phrase) => (
                <Button key={phrase} onClick={() => session.send((id) => say(id, phrase))}>
                  {t("people-phrase", { phrase })}
                </Button>
              ))}
          </div>
          <BlockOrReport whom={{ game: game.id }} name={name} onBlocked={ties.reload}>
            {!opponent.bot && <FollowButton whom={{ game: game.id }} ties={ties} />}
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

/**
 * The last thing that was said. It stays, since the other may come to a slow game days later. On a phone it lies below
 * the screen's edge, so the other's words are also a notice as they come.
 */
function LastRemark({ game, mark, isBlocked }: { game: Game; mark: Mark; isBlocked: boolean }) {
  const last = game.remarks.findLast(({ by }) => by === mark || !isBlocked);
  const heard = useRef(game.remarks.length);

  useEffect(() => {
    const news = game.remarks.slice(heard.current).findLast(({ by }) => by !== mark);
    heard.current = game.remarks.length;
    if (news && !isBlocked) notify(inWords(news));
  }, [game.remarks.length]);

  function inWords({ by, phrase }: Remark) {
    const words = t("people-phrase", { phrase });
    return by === mark ? t("people-you-said", { words }) : t("people-says", { name: shortName(game, by), words });
  }

  if (!last) return null;
  return (
    <p key={game.remarks.indexOf(last)} class={classes("remark", last.by === mark && "own")}>
      {inWords(last)}
    </p>
  );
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
  const isEnding = system === "arena" && seconds <= WARN_WITHIN;

  const warning = isOver ? "tournament-game-too-late" : "tournament-game-may-not-count";
  const rank = ownRow(tournament)?.rank;

  return (
    <div class="row">
      <span>
        <Link href={`/tournament/${id}`}>
          <bdi>{name}</bdi>
        </Link>
        {rank && <small>{t("tournament-own-rank", { rank, players })}</small>}
        {isInPlay && (isOver || isEnding) && <small role="status">{t(warning)}</small>}
      </span>
      {!isOver && <b>{progress}</b>}
    </div>
  );
}
