import type { ComponentChildren } from "preact";
import type { Game } from "../../backend/types";
import { other } from "../../board/frame";
import { t } from "../../i18n";
import { isOnline, isSeated, ownMark } from "../../parts/game/seats";
import { LEVELS, levelTitle } from "../../parts/game/terms";
import { levelAtStake, winIn } from "../../parts/player/wins";
import { playOpponent } from "../../parts/setup/setup";
import { Button } from "../../ui/Button";
import { Link } from "../../ui/Link";
import { Prompt } from "./Prompt";
import type { GameProps } from "./session";
import { ToStandings } from "./ToStandings";

/** One main button, and a row of lesser ones. An offer of a rematch, or a lost connection, takes the main one's place. */
export function WhatNext({
  session,
  game,
  isFresh,
  children,
}: GameProps & { isFresh: boolean; children: ComponentChildren }) {
  const leadsOn = !game.next && levelAfter(game) !== undefined;

  return (
    <>
      <div class="result-main">
        <Prompt session={session} game={game} />
        {game.tournament ? (
          <ToStandings tournament={game.tournament} isFresh={isFresh && isSeated(game)} />
        ) : (
          <MainButton session={session} game={game} />
        )}
      </div>
      <div class="buttons">
        {leadsOn && <Button onClick={() => session.post("rematch")}>{t("sheet-play-again")}</Button>}
        {!leadsOn && levelAtStake(game) && (
          <Link class="button" href="/opponents">
            {t("sheet-opponents")}
          </Link>
        )}
        {children}
        {(game.next || canPlayAgain(game)) && (
          <Link class="button" href="/">
            {t("action-home")}
          </Link>
        )}
      </div>
    </>
  );
}

function MainButton({ session, game }: GameProps) {
  if (game.next) {
    return (
      <Link class="button primary" href={`/game/${game.next}`}>
        {t("sheet-next-game")}
      </Link>
    );
  }
  if (!canPlayAgain(game)) {
    return (
      <Link class="button primary" href="/">
        {t("shell-to-start")}
      </Link>
    );
  }

  const level = levelAfter(game);
  if (level) {
    const clock = game.clock && { seconds: game.clock.seconds, increment: game.clock.increment };
    return (
      <Button primary onClick={() => playOpponent(level, { rules: game.rules, clock }, { replace: true })}>
        {t("sheet-play-next", { opponent: levelTitle(level) })}
      </Button>
    );
  }
  return (
    <Button primary onClick={() => session.post("rematch")}>
      {rematchName(game)}
    </Button>
  );
}

const canPlayAgain = (game: Game) => isSeated(game) && !game.players.x?.deleted && !game.players.o?.deleted;

/** The level above the one that the reader has beaten. */
function levelAfter(game: Game): number | undefined {
  const win = winIn(game);
  return win && LEVELS.find((level) => level > win.level);
}

function rematchName(game: Game): string {
  if (isOnline(game)) return t("sheet-rematch");

  const own = ownMark(game);
  if (!own) return t("action-new-game");
  return t(game.result === other(own) ? "sheet-try-again" : "sheet-play-again");
}
