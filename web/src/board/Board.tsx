import { t } from "../i18n";
import { classes } from "../ui/classes";
import { Arrows } from "./Arrows";
import { advance, type Frame, litBoards, moveAt, NINE } from "./frame";
import { LitLines } from "./LitLines";
import { MarkIcon } from "./MarkIcon";
import type { Arrow, Effect, LitLine, Threat } from "./types";
import { type Input, useInput } from "./useInput";
import { WinningLine } from "./WinningLine";
import { describeBoard, describeCell } from "./words";
import "./board.css";
import "./drawing.css";

export type Tone = "hint" | "good" | "bad";

/** Gives the cells of some moves one tone. */
export const toned = (tone: Tone, moves: readonly (string | undefined)[]): Record<string, Tone> =>
  Object.fromEntries(moves.flatMap((move) => (move ? [[move, tone]] : [])));

interface Props extends Input {
  frame: Frame;
  /** What a picture shows, for a screen reader. */
  description?: string;
  /** A few characters on a cell, by move. */
  labels?: Record<string, string>;
  /** Cells to point out, by move. */
  cellTones?: Record<string, Tone>;
  /** How strongly to shade a cell, from 0 to 1, by move. The screen's styles have it as `--heat`. */
  heat?: Record<string, number>;
  /** Boards to point out, by number. */
  highlights?: readonly number[];
  /** Boards to look at, by number. The others are dimmed. */
  focus?: readonly number[];
  arrows?: readonly Arrow[];
  lines?: readonly LitLine[];
  /** Empty cells to draw a dashed mark in. */
  threats?: readonly Threat[];
  /** A move to show as if it were pointed at, while none is. */
  preview?: Effect;
}

/** Draws a frame and reports a click. It fills the width that it is given, from a thumbnail to a whole screen. */
export function Board(props: Props) {
  const { frame, description, labels, cellTones, heat, highlights, focus, arrows, lines, threats, preview, ...input } =
    props;
  const { root, pointed = preview, optionFor, boardProps, cellProps } = useInput(frame, input);
  const classic = frame.rules === "classic";
  const lit = litBoards(frame);
  const litNext = pointed && !classic ? litBoards(advance(frame, pointed)) : [];

  function cell(board: number, number: number) {
    const move = moveAt(frame.rules, board, number);
    const mark = frame.marks[move];
    const label = labels?.[move];
    const legal = optionFor(move) !== undefined;
    const ghost = pointed?.move === move ? frame.turn : null;
    const threat = mark || ghost ? undefined : threats?.find((threat) => threat.move === move)?.mark;
    const shown = mark ?? ghost ?? threat;

    const shared = {
      class: classes(
        "cell",
        mark,
        legal && "legal",
        ghost && "ghost",
        threat && "threat",
        move === frame.last && "last",
      ),
      "data-move": move,
      "data-tone": cellTones?.[move],
      style: heat && { "--heat": heat[move] },
    };
    const children = (
      <>
        {shown && <MarkIcon key={mark ?? "ghost"} mark={shown} />}
        {label && (
          <span class="cell-label" dir="auto">
            {label}
          </span>
        )}
      </>
    );

    return input.onPick ? (
      <button
        key={move}
        type="button"
        aria-label={describeCell(frame, move, label)}
        aria-disabled={input.options && !legal}
        {...shared}
        {...cellProps(move)}
      >
        {children}
      </button>
    ) : (
      <div key={move} {...shared}>
        {children}
      </div>
    );
  }

  function smallBoard(board: number) {
    const owner = frame.owners[board] ?? null;
    const isLit = lit.includes(board);
    const inView = focus?.length ? focus : frame.line;
    const aside = inView && !classic && !inView.includes(board);
    const group = input.onPick &&
      !classic && { role: "group" as const, "aria-label": describeBoard(frame, board, isLit) };

    return (
      <div
        key={board}
        class={classes(
          "small",
          owner,
          owner && "decided",
          isLit && "lit",
          litNext.includes(board) && "next",
          aside && "aside",
          highlights?.includes(board) && "highlighted",
        )}
        data-board={board}
        {...group}
      >
        {NINE.map((number) => cell(board, number))}
        {owner && <MarkIcon mark={owner} />}
      </div>
    );
  }

  const role = input.onPick
    ? { role: "application" as const, "aria-label": t("board-keys"), ...boardProps }
    : { role: "img" as const, "aria-label": description ?? t("board-picture") };

  return (
    <div
      ref={root}
      class={classes("board", classic && "classic", lit.length > 1 && "free")}
      data-turn={frame.turn}
      {...role}
    >
      <div class="boards" dir="ltr">
        {(classic ? [1] : NINE).map(smallBoard)}
      </div>
      <WinningLine frame={frame} />
      {lines && <LitLines rules={frame.rules} lines={lines} />}
      {arrows && <Arrows arrows={arrows} />}
    </div>
  );
}
