import type { Effect } from "../backend/types";
import { boardText as text } from "../strings/board";
import { classes } from "../ui/classes";
import { advance, type Frame, litBoards, moveAt, NINE } from "./frame";
import { MarkIcon } from "./MarkIcon";
import { type Input, useInput } from "./useInput";
import "./board.css";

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
  /** Boards to point out, by number. */
  highlights?: readonly number[];
  /** A move to show as if it were pointed at, while none is. */
  preview?: Effect;
}

/** Draws a frame and reports a click. It fills the width that it is given, from a thumbnail to a whole screen. */
export function Board({ frame, description, labels, cellTones, highlights, preview, ...input }: Props) {
  const { root, pointed = preview, optionFor, cellProps } = useInput(frame, input);
  const classic = frame.rules === "classic";
  const lit = litBoards(frame);
  const next = pointed && !classic ? litBoards(advance(frame, pointed)) : [];
  const lineStart = frame.line?.[0] ?? 0;
  const winner = classic ? frame.marks[lineStart] : frame.owners[lineStart];

  function cell(board: number, number: number) {
    const move = moveAt(frame.rules, board, number);
    const [mark, label, tone] = [frame.marks[move], labels?.[move], cellTones?.[move]];
    const legal = optionFor(move) !== undefined;
    const ghost = pointed?.move === move ? frame.turn : null;
    const shown = mark ?? ghost;
    const style = classes("cell", mark, legal && "legal", ghost && "ghost", move === frame.last && "last");
    const content = label ? <span class="cell-label">{label}</span> : null;
    const shared = { class: style, "data-move": move, "data-tone": tone };
    const children = [shown && <MarkIcon key={mark ?? "ghost"} mark={shown} />, content];
    return input.onPick ? (
      <button
        key={move}
        type="button"
        aria-label={text.cell(move, number, mark, label)}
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
    const aside = frame.line && !classic && !frame.line.includes(board);
    const group = input.onPick && !classic && { role: "group" as const, "aria-label": text.small(board, owner, isLit) };
    return (
      <div
        key={board}
        class={classes(
          "small",
          owner,
          owner && "decided",
          isLit && "lit",
          next.includes(board) && "next",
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
    ? { role: "application" as const, "aria-label": text.keys }
    : { role: "img" as const, "aria-label": description ?? text.board };
  return (
    <div
      ref={root}
      class={classes("board", classic && "classic", lit.length > 1 && "free")}
      data-turn={frame.turn}
      {...role}
    >
      <div class="boards">{(classic ? [1] : NINE).map(smallBoard)}</div>
      {frame.line && (
        <svg class={classes("winning-line", winner)} viewBox="0 0 3 3" aria-hidden="true">
          <path d={through(frame.line, 0)} pathLength={1} />
          <path d={through(frame.line, 0.11)} pathLength={1} />
        </svg>
      )}
    </div>
  );
}

/** A stroke through the middles of three places, which overshoots each end by a share of its length. */
function through(line: readonly number[], overshoot: number): string {
  const middle = (place: number) => [((place - 1) % 3) + 0.5, Math.floor((place - 1) / 3) + 0.5] as const;
  const [x1, y1] = middle(Math.min(...line));
  const [x2, y2] = middle(Math.max(...line));
  const [dx, dy] = [(x2 - x1) * overshoot, (y2 - y1) * overshoot];
  return `M${x1 - dx} ${y1 - dy} ${x2 + dx} ${y2 + dy}`;
}
