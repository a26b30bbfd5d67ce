import type { Game } from "../../backend/types";
import { paragraph, t } from "../../i18n";
import { ending, headline, lastMove } from "../../parts/game/sentences";
import { useSecondsUntil } from "../../parts/game/useNow";
import { classes } from "../../ui/classes";
import { DaysLeft, Timer } from "./Timer";
import { useOneLine } from "./useOneLine";
import "./status.css";

/** A first move's deadline is mentioned only within this many seconds of it. */
const WARN_WITHIN = 20;

interface Props {
  game: Game;
  /** How many moves the board shows. */
  ply: number;
  tossing: boolean;
  /** The last move has not reached the server, so it is no one else's turn yet. */
  isUnsent: boolean;
  /** Why the last click did nothing. */
  refusal: string | undefined;
  /** What the move that is pointed at would do. */
  outlook: string | undefined;
}

/** Says in words what the board shows. */
export function Status(props: Props) {
  const { game, tossing, refusal, outlook } = props;
  const { showsEnd, title, news } = wordsFor(props);
  const warning = useFirstMoveWarning(game);
  const detail = refusal ?? outlook ?? warning ?? news;

  const titleLine = useOneLine<HTMLHeadingElement>(title);
  const detailLine = useOneLine<HTMLParagraphElement>(detail);

  return (
    <div class={classes("status", showsEnd && "over", showsEnd && game.result)}>
      <h1 ref={titleLine}>{title}</h1>
      <p ref={detailLine} class={classes(refusal && "refusal")}>
        {detail}
      </p>
      {game.due_at ? <DaysLeft dueAt={game.due_at} /> : <Timer game={game} tossing={tossing} />}
    </div>
  );
}

/** The same for a screen reader, which hears only changes. So this stays in place when the status moves to the result. */
export function SpokenStatus(props: Props) {
  const { game, ply, refusal, outlook } = props;
  const { showsEnd, title, news } = wordsFor(props);
  const spoken = showsEnd && ply > 0 ? [lastMove(game), title, news] : [news, title];

  return (
    <>
      <div class="unseen" role="status">
        {refusal ?? paragraph(spoken.filter(Boolean).map(withFullStop))}
      </div>
      <div class="unseen" aria-live="polite">
        {outlook}
      </div>
    </>
  );
}

function wordsFor({ game, ply, tossing, isUnsent }: Props) {
  return {
    showsEnd: game.status === "over" && ply === game.history.length,
    title: tossing ? t("toss-question") : titleAt(game, ply, isUnsent),
    news: tossing ? "" : newsAt(game, ply),
  };
}

function titleAt(game: Game, ply: number, isUnsent: boolean): string {
  const plies = game.history.length;
  if (ply < plies) return t("status-past", { ply, plies });
  return isUnsent ? t("status-sending") : headline(game);
}

function newsAt(game: Game, ply: number): string {
  const howItEnded = ply === game.history.length ? ending(game) : undefined;
  return howItEnded ?? lastMove(game, ply);
}

function useFirstMoveWarning({ abort_at }: Game): string | undefined {
  const seconds = useSecondsUntil(abort_at);
  return abort_at && seconds <= WARN_WITHIN ? t("status-first-move-due", { seconds }) : undefined;
}

/** A screen reader pauses only at punctuation. */
const withFullStop = (sentence: string) =>
  /\p{Sentence_Terminal}$/u.test(sentence) ? sentence : t("status-spoken", { sentence });
