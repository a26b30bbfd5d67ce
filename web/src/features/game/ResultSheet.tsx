import type { ComponentChildren } from "preact";
import type { Game } from "../../backend/types";
import { MarkIcon } from "../../board/MarkIcon";
import { t } from "../../i18n";
import { isSeated, levelOf } from "../../parts/game/seats";
import { Face } from "../../parts/player/Face";
import { classes } from "../../ui/classes";
import { Link } from "../../ui/Link";
import { useLoad } from "../../ui/useLoad";
import { ResultFigures } from "./ResultFigures";
import type { GameProps } from "./session";
import { WhatNext } from "./WhatNext";
import "./result.css";

interface Props extends GameProps {
  /** Who won, and how. */
  status: ComponentChildren;
  /** Whether the game has ended before the reader's eyes. */
  isFresh: boolean;
}

/** If their script cannot be had, the sheet does without them. */
const loadExtras = () => import("./resultExtras").catch(() => undefined);

/** How a game ended, and what comes next. It stands beside the final board, and never over it. */
export function ResultSheet({ session, game, status, isFresh }: Props) {
  const extras = useLoad(loadExtras, []).answer;

  return (
    <section class={classes("card result", isFresh && "fresh")} aria-label={t("sheet-title")}>
      <div class="result-head">
        <Portrait game={game} />
        {status}
      </div>
      {game.result && <ResultFigures game={game} />}
      {game.moves.length > 0 && (
        <ReviewRow game={game}>
          {extras && game.result && isSeated(game) && <extras.BestMoment game={game} />}
        </ReviewRow>
      )}
      <WhatNext session={session} game={game} isFresh={isFresh}>
        {game.result && (extras ? <extras.ShareResult game={game} /> : <span class="button" />)}
      </WhatNext>
    </section>
  );
}

/** The computer's face, or else the winner's mark. */
function Portrait({ game }: { game: Game }) {
  const level = levelOf(game);
  if (level) return <Face level={level} />;
  if (!game.result) return null;

  return (
    <span class={classes("medal", game.result)}>
      <MarkIcon mark={game.result} />
    </span>
  );
}

/** The way to the review. A best moment, once it is among the children, takes the place of the invitation. */
function ReviewRow({ game, children }: { game: Game; children: ComponentChildren }) {
  return (
    <div class="review-row">
      {children}
      <p>
        <b>{t("sheet-review-title")}</b> <span>{t("sheet-review-detail")}</span>
      </p>
      <Link href={`/review/${game.id}`}>{t("action-review")}</Link>
    </div>
  );
}
