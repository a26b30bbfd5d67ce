import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef, useState } from "preact/hooks";
import { isArrowKey, neighbour } from "./cursor";
import { type Frame, moveAt } from "./frame";
import type { Effect } from "./types";

/** Whether a finger's first tap only aims at a cell, and a second one plays there. */
export const ConfirmTaps = createContext(false);

export interface Input {
  /** The legal moves, none while the player may not make one. Without this every cell may be picked. */
  options?: readonly Effect[];
  /** Reports a click or Enter on any cell, with its option if it is legal. Without this the board is a picture. */
  onPick?: (move: string, option: Effect | undefined) => void;
  /** Reports the legal move that is pointed at, focused or tapped once. */
  onPoint?: (option: Effect | undefined) => void;
}

/** Turns mouse, touch and keys into a pointed move and picks. */
export function useInput(frame: Frame, { options = [], onPick, onPoint }: Input) {
  const confirmTaps = useContext(ConfirmTaps);
  const root = useRef<HTMLDivElement>(null);
  const touched = useRef(false);
  const [cursor, setCursor] = useState<string | null>(null);
  const [aim, setAim] = useState<string | null>(null);

  const optionFor = (move: string | null) => options.find((option) => option.move === move);
  const focus = (move: string) => root.current?.querySelector<HTMLElement>(`[data-move="${move}"]`)?.focus();
  const pointed = optionFor(aim);
  const entry = mostCentral(options);
  const tabStop = cursor ?? entry ?? moveAt(frame.rules, 5, 5);

  useLayoutEffect(() => onPoint?.(pointed), [pointed]);

  // With each turn the keyboard goes to the board in play, and a first tap is forgotten.
  useLayoutEffect(() => {
    if (touched.current) setAim(null);
    if (entry && !optionFor(cursor) && root.current?.querySelector(":focus-visible")) focus(entry);
  }, [entry, frame.last]);

  // The board as a whole may have the focus, and then the first key goes on to a cell.
  const boardProps = {
    tabIndex: -1,
    onKeyDown(event: KeyboardEvent) {
      const wantsCell = isArrowKey(event.key) || event.key === "Enter";
      if (event.target !== root.current || !entry || !wantsCell) return;

      event.preventDefault();
      focus(entry);
    },
  };

  const cellProps = (move: string) => ({
    tabIndex: move === tabStop ? 0 : -1,
    // The tap that confirms a move may follow at once on the one that aimed it.
    "data-repeats": (confirmTaps && move === pointed?.move) || undefined,
    onPointerEnter: (event: PointerEvent) => event.pointerType === "mouse" && setAim(move),
    onPointerLeave: (event: PointerEvent) => event.pointerType === "mouse" && setAim(null),
    onPointerDown(event: PointerEvent) {
      touched.current = event.pointerType !== "mouse";
    },
    onFocus(event: FocusEvent) {
      setCursor(move);
      if (event.target instanceof Element && event.target.matches(":focus-visible")) setAim(move);
    },
    onBlur() {
      setCursor(null);
      setAim((current) => (current === move ? null : current));
    },
    onKeyDown(event: KeyboardEvent) {
      touched.current = false;
      const next = neighbour(frame.rules, move, event.key);
      if (!next) return;
      event.preventDefault();
      focus(next);
    },
    onClick() {
      const option = optionFor(move);
      if (option && touched.current && confirmTaps && aim !== move) return setAim(move);
      onPick?.(move, option);
    },
  });

  return { root, pointed, optionFor, boardProps, cellProps };
}

/** The legal move from which the arrow keys have the shortest way to the others. */
function mostCentral(options: readonly Effect[]): string | undefined {
  const moves = options.map(({ move }) => move);
  return moves.find((move) => move === "5-5") ?? moves.find((move) => move.endsWith("5")) ?? moves[0];
}
