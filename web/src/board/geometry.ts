// Where things lie on the board, in hundredths of its width.
import { boardOf, cellOf } from "./frame";
import type { Rules } from "./types";

export interface Point {
  x: number;
  y: number;
}

/** As in `board.css`. */
const GAP = 1.8;
const CLASSIC_PADDING = 2;
export const BOARD_SIZE = (100 - 2 * GAP) / 3;

/** The middle of one of nine places that lie so far apart around a centre. */
function placeAround(centre: Point, place: number, spacing: number): Point {
  const column = ((place - 1) % 3) - 1;
  const row = Math.floor((place - 1) / 3) - 1;
  return { x: centre.x + column * spacing, y: centre.y + row * spacing };
}

const MIDDLE = { x: 50, y: 50 };

export const middleOfBoard = (board: number) => placeAround(MIDDLE, board, BOARD_SIZE + GAP);

export function middleOfCell(rules: Rules, move: string): Point {
  if (rules === "classic") return placeAround(MIDDLE, cellOf(move), (100 - 2 * CLASSIC_PADDING) / 3);
  return placeAround(middleOfBoard(boardOf(move)), cellOf(move), BOARD_SIZE / 3);
}

export const distance = (from: Point, to: Point) => Math.hypot(to.x - from.x, to.y - from.y);

/** The point that lies so far from one point towards another. */
export function towards(from: Point, to: Point, length: number): Point {
  const share = length / distance(from, to);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** The point at a right angle to the way from one point to another, by a share of that way's length. */
export function beside(from: Point, to: Point, share: number): Point {
  return { x: from.x - (to.y - from.y) * share, y: from.y + (to.x - from.x) * share };
}

export const pathOf = (...points: Point[]) => points.map(({ x, y }) => `${x.toFixed(2)} ${y.toFixed(2)}`).join(" ");
