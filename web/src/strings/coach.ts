export const coachText = {
  refused: "That cannot be shown",
  over: "The game is over",
  yourMove: "Your move",
  right: "Well played",
  wrong: "Not quite",
  tryAgain: "Try again",
  analyse: "Analyse",
  review: "Review",
  percent: (share: number) => `${Math.round(share)}%`,
};
