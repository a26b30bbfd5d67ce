export const historyText = {
  none: "The games that you play will be here, to resume or replay.",
  more: "Show older games",
  resume: "Resume",
  replay: "Replay",
  playing: "In play",
  waiting: "Waiting for an opponent",
  date: (time: number) => new Date(time).toLocaleDateString("en-GB", { dateStyle: "medium" }),
};
