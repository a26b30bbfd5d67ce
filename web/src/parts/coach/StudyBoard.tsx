import type { ComponentChild, ComponentChildren, ComponentProps } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { Effect, Mark } from "../../backend/types";
import { Board } from "../../board/Board";
import { type Frame, other } from "../../board/frame";
import { MarkIcon } from "../../board/MarkIcon";
import { Stage } from "../../board/Stage";
import { markName, whyNot } from "../../board/words";
import { t } from "../../i18n";
import { playEffect } from "../../sound";
import { classes } from "../../ui/classes";
import { attempt } from "../../ui/notice";
import { Sparks } from "../game/Finale";
import { outlook, turnSentence } from "../game/sentences";
import { soundMove } from "./usePlayback";
import "./coach.css";

interface Props extends Omit<ComponentProps<typeof Board>, "onPick" | "onPoint"> {
  head: ComponentChildren;
  /** The line above the board, in place of whose move it is. */
  caption?: ComponentChild;
  /** The mark to celebrate. */
  cheer?: Mark;
  /** Without this the board is a picture. */
  onPlay?: (option: Effect) => unknown;
  /** Reports a click on the board while it has no options. */
  onIdlePick?: () => void;
  /** Reports a click on any cell, in the place of playing there. */
  onPickCell?: (move: string) => void;
  /** What lies over the board. */
  overlay?: ComponentChild;
  children: ComponentChildren;
}

/** A board to study at, under a line that says whose move it is, where a move leads, or why it cannot be played. */
export function StudyBoard(props: Props) {
  const { head, caption, cheer, overlay, onPlay, onIdlePick, onPickCell, children, ...board } = props;
  const { frame, options } = board;
  const [pointed, setPointed] = useState<Effect>();
  const [refusal, setRefusal] = useState<string>();
  useLayoutEffect(() => setRefusal(undefined), [frame.last, pointed?.move]);

  function pick(move: string, option: Effect | undefined) {
    if (option) {
      soundMove(frame.rules, option);
      attempt(() => onPlay?.(option));
    } else if (options?.length) {
      setRefusal(whyNot(frame, move));
      playEffect("refused");
    } else {
      onIdlePick?.();
    }
  }

  const consequence = pointed && frame.turn && outlook(frame.rules, markName(other(frame.turn)), pointed);

  return (
    <Stage
      head={
        <>
          {head}
          <p class={classes("study-caption", refusal && "refused")} aria-live="polite">
            {frame.turn && !caption && <MarkIcon key={frame.turn} mark={frame.turn} />}
            <span>{refusal ?? consequence ?? caption ?? toMove(frame)}</span>
          </p>
        </>
      }
      board={
        <>
          <Board {...board} onPick={onPickCell ?? (onPlay && pick)} onPoint={setPointed} />
          {overlay}
          {cheer && <Sparks mark={cheer} />}
        </>
      }
    >
      {children}
    </Stage>
  );
}

function toMove(frame: Frame): string {
  return frame.turn ? turnSentence(frame, markName(frame.turn)) : t("coach-game-over");
}
