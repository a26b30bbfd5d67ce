import { boardOf } from "./frame";
import { BOARD_SIZE, beside, distance, middleOfBoard, middleOfCell, type Point, pathOf, towards } from "./geometry";
import type { Arrow } from "./types";

/** An arrow begins outside its cell's mark, and ends just inside its board, clear of the marks there. */
const CELL_RADIUS = 4.4;
const INSIDE = 0.6;
const SHORTEST = 7;
/** How far an arrow bows, as a share of its length. */
const BOW = 0.2;
const SHORTEST_BOWED = 16;
const LOOP_SIZE = 17;
const HEAD_LENGTH = 3.6;
const HEAD_WIDTH = 0.55;

/** Each arrow leads from a cell to the board where that move sends the opponent. */
export function Arrows({ arrows }: { arrows: readonly Arrow[] }) {
  return (
    <svg class="arrows" viewBox="0 0 100 100" aria-hidden="true">
      {arrows.map((arrow) => {
        const [start, firstControl, secondControl, tip] = boardOf(arrow.from) === arrow.to ? loop(arrow) : bow(arrow);
        const neck = towards(tip, secondControl, HEAD_LENGTH);
        const shaft = `M${pathOf(start)}C${pathOf(firstControl, secondControl, neck)}`;
        const head = `M${pathOf(tip, beside(neck, tip, HEAD_WIDTH), beside(neck, tip, -HEAD_WIDTH))}z`;

        return (
          <g key={`${arrow.from} ${arrow.to}`} class={arrow.mark}>
            <path class="halo" d={shaft + head} />
            <path d={shaft} />
            <path class="head" d={head} />
          </g>
        );
      })}
    </svg>
  );
}

/** The four points of a Bézier curve. */
type Curve = [Point, Point, Point, Point];

function bow({ from, to }: Arrow): Curve {
  const cell = middleOfCell("standard", from);
  const board = middleOfBoard(to);

  const longerSide = Math.max(Math.abs(board.x - cell.x), Math.abs(board.y - cell.y));
  const toTheEdge = distance(cell, board) * (1 - BOARD_SIZE / 2 / longerSide);
  const tip = towards(cell, board, Math.max(toTheEdge + INSIDE, CELL_RADIUS + SHORTEST));

  // It bows towards the middle, so that it never leaves the board.
  const halfway = towards(cell, tip, distance(cell, tip) / 2);
  const [left, right] = [beside(halfway, tip, 2 * BOW), beside(halfway, tip, -2 * BOW)];
  const middle = middleOfBoard(5);
  const inner = distance(left, middle) <= distance(right, middle) ? left : right;
  const control = distance(cell, tip) < SHORTEST_BOWED ? towards(cell, tip, CELL_RADIUS + 1) : inner;

  return [towards(cell, control, CELL_RADIUS), control, control, tip];
}

/** For a move that keeps the play in its own board. */
function loop({ from, to }: Arrow): Curve {
  const cell = middleOfCell("standard", from);
  const board = middleOfBoard(to);
  const inwards = distance(cell, board) < 1 ? { x: cell.x + 1, y: cell.y - 1 } : board;

  const far = towards(cell, inwards, LOOP_SIZE);
  const [out, back] = [beside(far, cell, 0.7), beside(far, cell, -0.7)];
  return [towards(cell, out, CELL_RADIUS), out, back, towards(cell, back, CELL_RADIUS)];
}
