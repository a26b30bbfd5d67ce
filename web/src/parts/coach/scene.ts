import type { Rules, Scene, Study } from "../../backend/types";
import { advance, type Frame, startFrame } from "../../board/frame";

/** The part of a scene that says how it came about. */
type Course = Pick<Scene, "rules" | "start" | "history">;

/** A scene after its first `ply` moves, or as it stands. */
export function sceneFrame(scene: Scene, ply = scene.history.length): Frame {
  const frame = scene.history.slice(0, ply).reduce(advance, startFrame(scene));
  return ply === scene.history.length && scene.result ? { ...frame, turn: null, line: scene.line } : frame;
}

/** How to ask the coach about a scene after its first `ply` moves, and any more. */
export const studyOf = ({ rules, start, history }: Course, ply = history.length, ...more: string[]): Study => ({
  rules,
  position: start,
  moves: [...history.slice(0, ply).map(({ move }) => move), ...more],
});

const EMPTY_WITH_X_FIRST = /^[./]+ x( -)?( \.+)?$/;

/** An address that holds a study, short and readable: what is the default is left out. */
export function linkTo(path: string, study: Study, more: Record<string, string | number | null> = {}): string {
  const fields = {
    rules: study.rules === "standard" ? null : study.rules,
    first: study.first === "x" ? null : study.first,
    position: EMPTY_WITH_X_FIRST.test(study.position ?? "") ? null : study.position,
    moves: study.moves?.join(),
    ...more,
  };
  const query = new URLSearchParams();
  for (const [name, value] of Object.entries(fields)) if (`${value ?? ""}`) query.set(name, `${value}`);
  return `${path}?${query}`.replaceAll("%2F", "/").replaceAll("%2C", ",").replace(/\?$/, "");
}

/** The study in an address. It is for the server to say whether it makes sense. */
export function linkedStudy(query: URLSearchParams): Study {
  return {
    rules: (query.get("rules") as Rules | null) ?? undefined,
    first: query.get("first") === "o" ? "o" : undefined,
    position: query.get("position") ?? undefined,
    moves: query.get("moves")?.split(","),
  };
}
