export const coachText = {
  refused: "That cannot be shown",
  over: "The game is over",
  results: { x: "X has won", o: "O has won", draw: "The game is drawn" },
  right: "Well played",
  wrong: "Not quite",
  tryAgain: "Try again",
  analyse: "Analyse",
  review: "Review",
  percent: (share: number) => `${Math.round(share)}%`,
};
