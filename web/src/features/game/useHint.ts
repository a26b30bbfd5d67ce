import { signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { getHint } from "../../backend/coach";
import type { Game, Hint } from "../../backend/types";
import { toned } from "../../board/Board";
import { useReworded } from "../../parts/coach/useReworded";
import { voiceIn } from "../../parts/coach/voice";
import { isMyTurn } from "../../parts/game/seats";
import type { GameSession } from "./session";

export type Hinting = ReturnType<typeof useHint>;

/** A hint in two parts, the idea and then the move. It lasts for as long as its position is on the board. */
export function useHint(session: GameSession, game: Game, ply: number) {
  const given = useMemo(() => signal<{ hint?: Hint; revealed?: true }>({}), [game.moves.join(), game.status, ply]);
  const { revealed } = given.value;
  const fetchHint = () => getHint({ game: game.id, voice: voiceIn(game) });
  const hint = useReworded(given.value.hint, fetchHint);
  const available = isMyTurn(game) && ply === game.moves.length;

  async function ask() {
    if (hint) {
      given.value = { ...given.value, revealed: true };
      return;
    }

    await session.settled();
    given.value = { hint: await fetchHint() };
  }

  return {
    available,
    revealed,
    words: revealed ? hint?.explanation.summary : hint?.idea,
    move: revealed ? hint?.move : undefined,
    pointers: {
      highlights: revealed ? [] : hint?.boards,
      cellTones: toned("hint", revealed ? [hint?.move] : []),
    },
    ask,
    dismiss: () => (given.value = {}),
  };
}
