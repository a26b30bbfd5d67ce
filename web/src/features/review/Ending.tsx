import type { Game, Review, Voice } from "../../backend/types";
import { other } from "../../board/frame";
import { MarkIcon } from "../../board/MarkIcon";
import { markName } from "../../board/words";
import { t } from "../../i18n";
import { Commentary } from "../../parts/coach/Commentary";
import { subject } from "../../parts/game/seats";
import { Button } from "../../ui/Button";
import { Link } from "../../ui/Link";
import { OpeningNote } from "./OpeningNote";
import { goTo } from "./place";
import type { ReviewProps } from "./Story";
import { errorCountsText, isOwnMark, whoIs } from "./text";

/** With fewer moves, to have made no mistake is no feat. */
const FEWEST_MOVES = 5;
/** Winning chances, in percent. */
const WORTH_PLAYING_ON = 50;

/** The story's last stop: one habit to work on, if the game shows one, and how often each side erred. */
export function Ending({ game, review, voice, stored, back }: Omit<ReviewProps, "place">) {
  const { moves } = review;
  const tooSoon = stored && givenUpTooSoon(stored, review, voice);
  const habit = tooSoon ? null : review.advice;
  const comment = tooSoon ?? (habit ? { title: habit.headline, text: habit.summary } : withNoHabit(review, voice));
  const lapses = moves.filter((move) => move.habit === habit?.kind && isOwnMark(voice, move.mark));

  return (
    <>
      <Commentary {...comment}>
        {habit && <p class="habit-count">{t("review-habit-count", { count: lapses.length })}</p>}
        <ul class="error-counts">
          {(["x", "o"] as const).map((mark) => (
            <li key={mark}>
              <MarkIcon mark={mark} />
              <span class="unseen">{markName(mark)}</span>
              {errorCountsText(moves.filter((move) => move.mark === mark))}
            </li>
          ))}
        </ul>
        <OpeningNote game={game} review={review} />
      </Commentary>
      <div class="buttons study-actions">
        <Button onClick={() => goTo({ ply: Math.min(moves.length, 1) })}>{t("review-all-moves")}</Button>
        <Link class="button primary" href={habit ? `/learn/${habit.lesson}` : back.href}>
          {habit ? t("review-lesson") : back.label}
        </Link>
      </div>
    </>
  );
}

function givenUpTooSoon({ reason, result }: Game, { moves }: Review, voice: Voice) {
  const last = moves.at(-1);
  if (reason !== "forfeit" || !result || result === "draw" || !last || moves.length < FEWEST_MOVES) return undefined;

  const loser = other(result);
  const percent = Math.round(last.mark === loser ? last.after.chances : 100 - last.after.chances);
  if (percent < WORTH_PLAYING_ON) return undefined;

  const player = subject(whoIs(voice, loser));
  return { title: t("review-too-soon", player), text: t("review-too-soon-detail", { ...player, percent }) };
}

function withNoHabit({ moves }: Review, voice: Voice) {
  const hasErred = moves.some(({ mark, judgement }) => judgement && isOwnMark(voice, mark));

  if (moves.length < FEWEST_MOVES) return { title: t("review-short"), text: t("review-short-detail") };
  if (hasErred) return { title: t("review-no-habit"), text: t("review-no-habit-detail") };
  return {
    title: t("review-steady"),
    text: voice.you ? t("review-steady-yours") : t("review-steady-detail"),
    tone: "good" as const,
  };
}
