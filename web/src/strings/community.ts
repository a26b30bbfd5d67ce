import { historyText } from "./history";

export const communityText = { sections: "Community" };

export const watchText = {
  title: "Watch",
  intro: "Games from quick pairing, as they are played. Games by invitation stay unlisted.",
  none: "All quiet just now",
  noneDetail: "Games appear here by themselves as soon as they begin. The next could be yours.",
  find: "Play someone",
};

export const leaderboardText = {
  title: "Leaderboard",
  intro: "The best at Ultimate on this server, by rated games between accounts.",
  rank: "Rank",
  player: "Player",
  games: "Games",
  rating: "Rating",
  none: "First place is free",
  noneDetail: "Play a game of Ultimate from an account, against another account, and both get a rating.",
  signUp: "Create an account",
};

export const botsText = {
  title: "Bots",
  intro: "Programs that players have connected to this server. These are online now.",
  challenge: "Challenge",
  none: "No bot is online",
  noneDetail: "Any engine that speaks UGI can take a seat here, with a token from your account.",
  connect: "Connect a bot",
};

export const profileText = {
  unrated: "No rating yet",
  rated: (rating: number) => `Rated ${Math.round(rating)}`,
  rating: "Rating",
  best: "Best",
  ratedGames: "Rated games",
  chart: "Rating after each game",
  point: (rating: number, at: number) => `${rating} on ${historyText.date(at)}`,
  games: "Games",
  listing: "Others see only the games from quick pairing.",
  noGames: "None yet.",
};
