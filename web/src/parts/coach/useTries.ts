import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Effect, Scene, Verdict } from "../../backend/types";
import { type Tone, toned } from "../../board/Board";
import { playEffect } from "../../sound";
import { coachText } from "../../strings/coach";
import { usePlayback } from "./usePlayback";

interface Try {
  line: Effect[];
  verdict?: Verdict;
}

/**
 * The search for a move in a scene, as a lesson, a puzzle and a second try have it. A try is on the board at once,
 * and is played out when `judge` has answered. A judge that moves on to another scene gives no verdict.
 */
export function useTries(scene: Scene, judge: (move: string) => Promise<Verdict | undefined>) {
  const tried = useMemo(() => signal<Try | null>(null), [scene]);
  const { line = [], verdict } = tried.value ?? {};
  const tone: Tone | undefined = verdict && (verdict.right ? "good" : "bad");
  const wrong = tone === "bad";

  const takeBack = () => (tried.value = null);

  async function play(option: Effect) {
    tried.value = { line: [option] };
    const verdict = await judge(option.move).catch((problem) => {
      takeBack();
      throw problem;
    });
    if (!verdict) return;
    tried.value = { line: verdict.explanation.line.length > 0 ? verdict.explanation.line : [option], verdict };
    playEffect(verdict.right ? "turn" : "refused");
  }

  const played = usePlayback(scene, scene.history.length, line);
  const result = played.frame.turn ? null : (scene.result ?? line.at(-1)?.ends);
  return {
    /** Whether the board waits for a try. */
    open: !tried.value,
    verdict,
    wrong,
    tone,
    takeBack,
    /** Plays a line that is not the player's. */
    show: (line: Effect[]) => (tried.value = { line }),
    board: {
      ...played,
      caption: result ? coachText.results[result] : undefined,
      options: tried.value ? [] : scene.options,
      cellTones: tone && toned(tone, [line[0]?.move]),
      highlights: verdict?.explanation.boards,
      onPlay: play,
      onIdlePick: wrong ? takeBack : undefined,
    },
  };
}
