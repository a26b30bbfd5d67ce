// A move that the coach has something to say about: drawn on the board, played out, or bettered. It comes in parts, so
// that a screen keeps one board and one set of controls as it steps from such a move to another.
import type { ComponentChildren } from "preact";
import type { Explanation, ReviewedMove, Scene, Voice } from "../../backend/types";
import { toned } from "../../board/Board";
import { t } from "../../i18n";
import { CoachCard } from "../../parts/coach/CoachCard";
import { Commentary } from "../../parts/coach/Commentary";
import { type Playback, usePlayback } from "../../parts/coach/usePlayback";
import { Button } from "../../ui/Button";
import { JudgementBadge } from "./JudgementBadge";
import { Legend } from "./Legend";
import { Narration } from "./Narration";
import { goTo, type NextStop, type ReviewPlace, type View } from "./place";
import { isOwnMark, swingText, wasFreeMove } from "./text";

export interface Told {
  move: ReviewedMove;
  /** How many moves were played before it. */
  index: number;
  explanation: Explanation;
  voice: Voice;
  place: ReviewPlace;
  next: NextStop;
}

const betterOf = ({ move, place }: Told) => (place.view === "better" ? move.better : null);

/** Milliseconds to read of one move, before the next is played. */
const READING_DELAY = 1600;

/** The playback after so many moves, the last of which may be told. Its `board` has the props of a `StudyBoard`. */
export function useToldBoard(game: Scene, ply: number, told: Told | undefined) {
  const better = told && betterOf(told);
  const explanation = better ?? told?.explanation;
  const view = told?.place.view;

  const line = explanation?.line.slice(0, view ? undefined : 1) ?? [];
  const playback = usePlayback(game, told?.index ?? ply, line, explanation, {
    delay: READING_DELAY,
    isAboutFirstMove: Boolean(better),
  });

  function caption() {
    if (better) return t(wasFreeMove(game, told.index) ? "review-showing-better-of-any" : "review-showing-better");
    if (view) return t("review-showing-consequence");
    if (told && !told.place.ply) return <Legend game={game} told={told} />;
    return t("status-past", { ply, plies: game.history.length });
  }

  const cellTones = toned("good", [better?.line[0]?.move]);
  return { ...playback, board: { ...playback.board, caption: caption(), cellTones } };
}

interface CardProps {
  told: Told;
  playback: Playback;
  /** What stands beside "Why?". */
  children: ComponentChildren;
}

export function ToldCard({ told, playback, children }: CardProps) {
  const { move, place } = told;
  const better = betterOf(told);
  const explanation = better ?? told.explanation;

  const look =
    better || !move.judgement
      ? { tone: "good" as const }
      : { badge: <JudgementBadge move={move} />, aside: place.ply ? swingText(move) : undefined };
  const card = {
    ...look,
    title: better ? t("review-better") : explanation.headline,
    highlighted: playback.board.highlights?.[0],
  };

  if (place.view && explanation.line.length > 1) {
    return (
      <Commentary {...card} text={better?.summary}>
        <Narration sentences={explanation.narration} mover={move.mark} playback={playback} />
      </Commentary>
    );
  }
  return (
    <CoachCard {...card} explanation={explanation}>
      {move.judgement && !better && children}
    </CoachCard>
  );
}

/** The player tries before the better move is shown. A mistake of their opponent's is only shown. */
export function ToldActions({ told: { voice, move, explanation, place, next } }: { told: Told }) {
  const open = (view: View | undefined) => () => goTo({ ...place, view });
  const isToRetry = move.judgement && isOwnMark(voice, move.mark) && place.view !== "better";

  function secondAction() {
    const hasMoreToShow = !place.view && explanation.line.length > 1;

    if (hasMoreToShow) return { children: t("coach-show-me"), onClick: open("consequence") };
    if (move.better && place.view !== "better") return { children: t("review-show-better"), onClick: open("better") };
    return place.view && { children: t("review-back"), onClick: open(undefined) };
  }

  const second = secondAction();
  return (
    <div class="buttons study-actions">
      {second && <Button {...second} />}
      <Button primary onClick={isToRetry ? open("retry") : () => goTo(next.place)}>
        {isToRetry ? t("coach-try-again") : next.label}
      </Button>
    </div>
  );
}
