import { useLayoutEffect, useRef } from "preact/hooks";
import type { Effect, Game, Rules } from "../../backend/types";
import { other } from "../../board/frame";
import { type EffectName, playEffect } from "../../sound";
import { isOnline, ownMark } from "./seats";

const boardSounds = { x: "boardX", o: "boardO", draw: "boardDrawn" } as const;

/** The sound of a move that decides a board. */
export const boardSound = (rules: Rules, { decides }: Effect) =>
  decides && rules !== "classic" ? boardSounds[decides] : undefined;

function soundOf(before: Game, game: Game): EffectName | undefined {
  if (game.status === "over") {
    if (before.status === "over" || !game.result) return undefined;
    if (game.result === "draw") return "draw";
    return ownMark(game) === other(game.result) ? "loss" : "win";
  }

  if (game.offer && !before.offer && ownMark(game) === other(game.offer.by)) return "turn";

  const move = game.history.at(-1);
  if (!move || game.history.length <= before.history.length) return undefined;
  return boardSound(game.rules, move) ?? (isOnline(game) && game.turn === ownMark(game) ? "turn" : "move");
}

/** Gives each change of the game its sound bite. */
export function useSounds(game: Game) {
  const before = useRef(game);
  useLayoutEffect(() => {
    const sound = soundOf(before.current, game);
    before.current = game;
    if (sound) playEffect(sound);
  }, [game]);
}
