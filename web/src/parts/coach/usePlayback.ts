import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { getScene } from "../../backend/coach";
import type { Effect, Explanation, Picture, Rules, Scene } from "../../backend/types";
import { advance, boardOf, cellOf, type Frame } from "../../board/frame";
import { reducedMotion } from "../../browser/settings";
import { playEffect } from "../../sound";
import { boardSound } from "../game/useSounds";
import { sceneFrame, studyOf } from "./scene";
import { useCoach } from "./useCoach";

/** Milliseconds between two moves that the coach plays, so that the eye can follow. */
export const MOVE_DELAY = 750;

export const soundMove = (rules: Rules, effect: Effect) => playEffect(boardSound(rules, effect) ?? "move");

type Drawn = Pick<Explanation, "picture" | "boards">;
export type Playback = ReturnType<typeof usePlayback>;

interface Pace {
  delay?: number;
  /** Without motion the board shows one step alone. That is the last, unless the first is the point. */
  isAboutFirstMove?: boolean;
}

/** Plays a line on the board from the scene's `ply`, a move at a time, and numbers its moves. */
export function usePlayback(scene: Scene, ply: number, line: readonly Effect[], told?: Drawn, pace: Pace = {}) {
  const { delay = MOVE_DELAY, isAboutFirstMove } = pace;
  const moves = line.map(({ move }) => move);
  const progress = useMemo(
    () => signal({ count: reducedMotion() && !isAboutFirstMove ? line.length : 1, isStopped: reducedMotion() }),
    [scene, ply, moves.join()],
  );
  const { count, isStopped } = progress.value;
  const shown = line.slice(0, count);
  const next = line[count];

  useEffect(() => {
    if (!next || isStopped) return;

    const timer = setTimeout(() => {
      progress.value = { count: count + 1, isStopped };
      soundMove(scene.rules, next);
    }, delay);
    return () => clearTimeout(timer);
  }, [progress, next?.move, isStopped]);

  function stopAt(count: number) {
    progress.value = { count, isStopped: true };
  }

  // Only the server can say which line wins a game that has ended.
  const endsTheGame = line.at(-1)?.ends;
  const finalScene = useCoach(getScene, endsTheGame ? studyOf(scene, ply, ...moves) : null).answer;
  const frame = finalScene && !next ? sceneFrame(finalScene) : shown.reduce(advance, sceneFrame(scene, ply));

  const toCome = told && line.length === 1 ? told.picture.threats : [];
  const labels = numbered([...shown, ...toCome], line.length > 1 ? 1 : 3);
  const board = { frame, labels, ...(told && !frame.line && drawing(told, shown, next, frame)) };

  return { board, count, stopAt };
}

type Drawing = Partial<Picture> & { highlights?: number[] };

/** A picture is of a move and its reply. Further on, an arrow leads to the next move, and nothing is dimmed. */
function drawing(
  { picture, boards }: Drawn,
  shown: readonly Effect[],
  next: Effect | undefined,
  { rules, marks }: Frame,
): Drawing {
  const last = shown.at(-1)?.move;

  // A board needs pointing out only if no line of cells does that.
  const highlights = boards.filter((board) => picture.lines.every((line) => line.board !== board));
  if (!last || shown.length <= 2) return { ...picture, highlights };
  if (rules === "classic") return picture;

  const mark = marks[last];
  return {
    arrows: mark && next && boardOf(last) !== cellOf(last) ? [{ mark, from: last, to: cellOf(last) }] : [],
    lines: picture.lines,
    threats: picture.threats,
  };
}

/** The order of some moves, if there are enough for it to be in doubt. */
function numbered(moves: readonly { move: string }[], fewest: number): Record<string, string> {
  return moves.length < fewest ? {} : Object.fromEntries(moves.map(({ move }, index) => [move, `${index + 1}`]));
}
