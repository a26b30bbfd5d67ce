import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { getScene } from "../../backend/coach";
import type { Effect, Rules, Scene } from "../../backend/types";
import { advance } from "../../board/frame";
import { reducedMotion } from "../../browser/settings";
import { playEffect } from "../../sound";
import { boardSound } from "../game/useSounds";
import { sceneFrame, studyOf } from "./scene";
import { useCoach } from "./useCoach";

/** Between two moves that the coach plays, so that the eye can follow. */
export const MOVE_DELAY = 750;

export const soundMove = (rules: Rules, effect: Effect) => playEffect(boardSound(rules, effect) ?? "move");

/** Plays a line on the board from the scene's `ply`, a move at a time, and numbers its moves. */
export function usePlayback(scene: Scene, ply: number, line: readonly Effect[]) {
  const moves = line.map(({ move }) => move);
  const count = useMemo(() => signal(reducedMotion() ? line.length : 1), [scene, ply, moves.join()]);
  const shown = line.slice(0, count.value);
  const next = line[count.value];
  const end = useCoach(getScene, line.at(-1)?.ends ? studyOf(scene, ply, ...moves) : null).answer;

  useEffect(() => {
    if (!next) return;
    const timer = setTimeout(() => {
      count.value++;
      soundMove(scene.rules, next);
    }, MOVE_DELAY);
    return () => clearTimeout(timer);
  }, [count, next?.move]);

  // In classic a move's name is a number too, and it is the one that the coach's words use.
  const labels = shown.map(({ move }, index) => [move, scene.rules === "classic" ? move : `${index + 1}`]);
  return {
    frame: end && !next ? sceneFrame(end) : shown.reduce(advance, sceneFrame(scene, ply)),
    labels: Object.fromEntries(line.length > 1 ? labels : []),
  };
}
