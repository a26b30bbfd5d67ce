const moves = (record: string) => record.split(/\s+/);

/** X moves first and wins the top right, centre and bottom left boards. Its last move is a free one. */
export const wonByX =
  moves(`5-5 5-1 1-4 4-7 7-5 5-2 2-9 9-9 9-1 1-8 8-8 8-9 9-6 6-1 1-1 1-3 3-8 8-5 5-6 6-6 6-2 2-7 7-1 1-7 7-9
9-3 3-1 1-5 5-4 4-8 8-6 6-8 8-3 3-6 6-9 9-2 2-2 2-6 6-3 3-3 3-9 9-8 8-1 4-9 9-5 9-7 3-5`);

/** X moves first. Board 5 is drawn, and after the last move no line is possible. */
export const deadlocked =
  moves(`4-3 3-3 3-4 4-4 4-9 9-8 8-2 2-2 2-8 8-4 4-6 6-6 6-9 9-2 2-9 9-1 1-7 7-7 7-2 2-4 6-1 1-8 8-9 9-3 3-1
1-2 2-1 1-1 1-3 3-7 7-5 5-2 2-5 5-4 7-8 8-8 8-3 3-9 6-2 5-9 5-6 6-8 8-5 5-5 5-1 1-5 5-8 8-1 6-3 3-2
5-7 5-3`);

/** X is to move in the top right board. 3-3 wins the game, while 3-7, 3-8 and 3-9 let O win with 9-3. */
export const onTheBrink =
  "xxx....../xxx....../xx......./........./........./........./ooo....../ooo....../oo....... x 3";

/** The review of a game in which X sent O to the one board that O needed. */
export const letInToWin = `/review?${new URLSearchParams({
  position: onTheBrink.replace("x 3", "x 5"),
  moves: "5-9,9-3",
  x: "Ada",
  o: "Ben",
})}`;

/** X moves first, and O wins. */
export const wonByO =
  moves(`9-7 7-7 7-8 8-1 1-3 3-7 7-3 3-1 1-1 1-7 7-6 6-3 3-5 5-7 7-5 5-4 4-5 5-1 1-6 6-1 1-9 9-6 6-7 7-9 9-2
2-1 2-7 7-4 4-1 7-1 2-5 3-4`);
