// A chapter's tree of moves. It is a list, depth first, so a move and all that follows it lie together.
// A line is the moves from the start, and stands for the position after them.
import type { Chapter, ChapterMove, Notes } from "../../backend/types";

/** Stands where the index of a move would. */
const START = -1;

/** The index after the last move that follows this one. */
function endOf(moves: ChapterMove[], index: number): number {
  const ply = moves[index]?.ply ?? 0;
  let end = index + 1;
  while ((moves[end]?.ply ?? 0) > ply) end++;
  return end;
}

/** The indices of the moves that can come next, the main one first. */
export function repliesTo(moves: ChapterMove[], index = START): number[] {
  const ply = (moves[index]?.ply ?? 0) + 1;
  const replies = [];
  for (let next = index + 1; moves[next]?.ply === ply; next = endOf(moves, next)) replies.push(next);
  return replies;
}

/** The index of each of a line's moves, as far as the tree has them. */
function indicesOf(moves: ChapterMove[], line: string[]): number[] {
  const indices: number[] = [];
  for (const move of line) {
    const index = repliesTo(moves, indices.at(-1)).find((reply) => moves[reply]?.move === move);
    if (index === undefined) break;
    indices.push(index);
  }
  return indices;
}

const indexOf = (moves: ChapterMove[], line: string[]) => indicesOf(moves, line).at(-1) ?? START;

/** A move of a line, and the moves that the tree has in its place, itself among them. */
export interface Step extends ChapterMove {
  choices: string[];
}

/** A line as far as the tree has it, and from there the main moves to the end. */
export function stepsAlong({ moves }: Chapter, line: string[]): Step[] {
  const known = indicesOf(moves, line);
  const steps: Step[] = [];
  let replies = repliesTo(moves);

  while (true) {
    const index = known[steps.length] ?? replies[0] ?? START;
    const entry = moves[index];
    if (!entry) return steps;

    steps.push({ ...entry, choices: replies.flatMap((reply) => moves[reply]?.move ?? []) });
    replies = repliesTo(moves, index);
  }
}

export const movesOf = (steps: ChapterMove[]) => steps.map(({ move }) => move);

/** Adds what is new of a line, after the choices that there are. If nothing is, it gives the same chapter. */
export function withLine(chapter: Chapter, line: string[]): Chapter {
  const known = indicesOf(chapter.moves, line);
  const added = line.map((move, index) => ({ ply: index + 1, move })).slice(known.length);
  if (added.length === 0) return chapter;

  const end = endOf(chapter.moves, known.at(-1) ?? START);
  return { ...chapter, moves: chapter.moves.toSpliced(end, 0, ...added) };
}

/** How many moves would go with a line's last, itself among them. */
export function countFrom({ moves }: Chapter, line: string[]): number {
  const index = indexOf(moves, line);
  return endOf(moves, index) - index;
}

/** Deletes a line's last move, and all that follows it. A line that is not there changes nothing. */
export function withoutMove(chapter: Chapter, line: string[]): Chapter {
  const index = indicesOf(chapter.moves, line)[line.length - 1];
  if (index === undefined) return chapter;

  return { ...chapter, moves: chapter.moves.toSpliced(index, countFrom(chapter, line)) };
}

/** Makes a line's last move the main one in its position. */
export function withPromoted(chapter: Chapter, line: string[]): Chapter {
  const index = indexOf(chapter.moves, line);
  const branch = chapter.moves.slice(index, endOf(chapter.moves, index));

  const { moves } = withoutMove(chapter, line);
  return { ...chapter, moves: moves.toSpliced(indexOf(moves, line.slice(0, -1)) + 1, 0, ...branch) };
}

/** Replaces the notes on a position. What is empty is left out, as a server leaves it out. */
export function withNotes(chapter: Chapter, line: string[], { comment, arrows }: Notes): Chapter {
  const given = { comment: comment || undefined, arrows: arrows?.length ? arrows : undefined };
  const notes = given.comment || given.arrows ? given : undefined;

  const index = indexOf(chapter.moves, line);
  const entry = chapter.moves[index];
  return entry ? { ...chapter, moves: chapter.moves.with(index, { ...entry, notes }) } : { ...chapter, notes };
}
