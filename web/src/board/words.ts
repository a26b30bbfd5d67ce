import { t } from "../i18n";
import { boardOf, cellOf, type Frame } from "./frame";
import type { Mark } from "./types";

export const markName = (mark: Mark) => mark.toUpperCase();

/** The name of board or cell 1 to 9: "top left". */
export const placeName = (number: number) => t("board-place", { number });

/** A small board, for a screen reader. */
export function describeBoard(frame: Frame, board: number, inPlay: boolean): string {
  const facts = { place: placeName(board), owner: frame.owners[board] ?? "none" };
  return t(inPlay ? "board-small-in-play" : "board-small", facts);
}

/** A cell, for a screen reader. */
export function describeCell(frame: Frame, move: string, label?: string): string {
  const facts = { move, place: placeName(cellOf(move)), mark: frame.marks[move] ?? "none" };
  return label ? t("board-cell-labelled", { ...facts, label }) : t("board-cell", facts);
}

/** Why a move that is not among the options cannot be played. */
export function whyNot(frame: Frame, move: string): string {
  if (!frame.turn) return t("board-game-over");
  if (frame.marks[move]) return t("board-taken");
  if (frame.forced) return t("board-elsewhere", { place: placeName(frame.forced) });
  return t("board-closed", { place: placeName(boardOf(move)) });
}
