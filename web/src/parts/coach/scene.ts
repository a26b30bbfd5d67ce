import type { Scene, Study } from "../../backend/types";
import { advance, type Frame, startFrame } from "../../board/frame";
import type { Start } from "../../board/types";

/** A starting position, and the moves played from it. */
type Line = Pick<Scene, "rules" | "start" | "history">;

/** A scene after its first `ply` moves, or as it stands. */
export function sceneFrame(scene: Scene, ply = scene.history.length): Frame {
  const frame = scene.history.slice(0, ply).reduce(advance, startFrame(scene));
  const isOver = ply === scene.history.length && scene.result;

  return isOver ? { ...frame, turn: null, line: scene.line } : frame;
}

/** Whether a line or a game starts where the opening book does. */
export function beginsInTheBook(line: Start): boolean {
  const { rules, marks, forced } = startFrame(line);
  return rules !== "classic" && Object.keys(marks).length === 0 && !forced;
}

/** How to ask the coach about a line after its first `ply` moves, and any more. */
export function studyOf({ rules, start, history }: Line, ply = history.length, ...more: string[]): Study {
  const played = history.slice(0, ply).map(({ move }) => move);
  return { rules, position: start, moves: [...played, ...more] };
}
