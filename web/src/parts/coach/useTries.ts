import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Effect, Scene, Verdict } from "../../backend/types";
import { type Tone, toned } from "../../board/Board";
import { t } from "../../i18n";
import { playEffect } from "../../sound";
import { resultText } from "./text";
import { usePlayback } from "./usePlayback";
import { useReworded } from "./useReworded";

interface Try {
  line: Effect[];
  verdict?: Verdict;
}

/** Gives the verdict on a move, or none if it has moved on to another scene. A change of language asks again. */
type Judge = (move: string, isRepeat?: boolean) => Promise<Verdict | undefined>;

/**
 * The search for a move in a scene, as a lesson, a puzzle and a second try have it. A try is on the board at once,
 * and is played out when `judge` has answered. A `solution` ends the search, and is played in its place.
 */
export function useTries(scene: Scene, judge: Judge, solution?: Effect[]) {
  const tried = useMemo(() => signal<Try | null>(null), [scene]);
  const onBoard: Try | null = solution ? { line: solution } : tried.value;
  const line = onBoard?.line ?? [];
  const verdict = useReworded(onBoard?.verdict, () => judge(line[0]?.move ?? "", true));
  const tone = verdict && toneOf(verdict);
  const isWrong = tone === "bad";

  function takeBack() {
    tried.value = null;
  }

  async function play(option: Effect) {
    tried.value = { line: [option] };

    const verdict = await judge(option.move).catch((problem) => {
      takeBack();
      throw problem;
    });
    if (!verdict) return;

    const { line } = verdict.explanation;
    tried.value = { line: line.length > 0 ? line : [option], verdict };
    playEffect(verdict.right ? "turn" : "refused");
  }

  const { board } = usePlayback(scene, scene.history.length, line, verdict?.explanation);
  const result = board.frame.turn ? null : (scene.result ?? line.at(-1)?.ends);

  return {
    awaitsTry: !onBoard,
    verdict,
    isWrong,
    tone,
    takeBack,
    /** The props of a `StudyBoard`. */
    board: {
      ...board,
      caption: resultText(result) ?? (isWrong ? t("coach-what-follows") : undefined),
      options: onBoard ? [] : scene.options,
      cellTones: tone && toned(tone, [line[0]?.move]),
      onPlay: play,
      onIdlePick: isWrong ? takeBack : undefined,
    },
  };
}

const toneOf = ({ right }: Verdict): Tone => (right ? "good" : "bad");
