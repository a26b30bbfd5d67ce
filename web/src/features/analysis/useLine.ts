import { useRef } from "preact/hooks";
import { getScene } from "../../backend/coach";
import type { Effect, Scene } from "../../backend/types";
import { advance, startFrame } from "../../board/frame";
import { beginsInTheBook, sceneFrame } from "../../parts/coach/scene";
import { useCoach } from "../../parts/coach/useCoach";
import { lineIn } from "../../parts/studies/chapters";
import type { View } from "./view";

/**
 * What the moves in view do, which only the coach can say. The line that it last described stands in until it has,
 * so that a step or a move is on the board at once.
 */
export function useLine({ chapter, line, played, ply }: View, opening: Scene) {
  const loading = useCoach(getScene, lineIn(chapter, played));
  const beyond = useCoach(getScene, ply < line.length ? lineIn(chapter, line) : null);
  const scene = loading.answer;

  const start = `${chapter.rules} ${chapter.position}`;
  const described = useRef({ start, scene: opening });
  const wholeLine = ply < line.length ? beyond.answer : scene;
  if (wholeLine) described.current = { start, scene: wholeLine };

  const last = described.current;
  const effects = last.start === start ? last.scene.history : [];
  const firstUnknown = line.findIndex((move, index) => move !== effects[index]?.move);
  const known = effects.slice(0, firstUnknown < 0 ? line.length : firstUnknown);

  const frame = useRef(sceneFrame(opening, ply));
  if (scene) frame.current = sceneFrame(scene);
  else if (last.start === start && known.length >= ply) {
    frame.current = known.slice(0, ply).reduce(advance, startFrame(last.scene));
  }

  /** Call it with a move that is about to be played. */
  function expect(option: Effect) {
    if (!scene || option.move === line[ply]) return;
    described.current = { start, scene: { ...scene, history: [...scene.history, option] } };
  }

  const history = line.map((move, index) => known[index] ?? { move, decides: null, sends: null, ends: null });
  const first = startFrame(last.scene).turn ?? "x";
  return { loading, frame: frame.current, first, hasBook: beginsInTheBook(last.scene), history, expect };
}
