import type { Game, Mark, Outcome } from "../backend/types";
import { markName, place } from "./board";
import { count } from "./terms";

/** A player in a sentence: a name, or null for the reader. */
export type Who = string | null;

const subject = (who: Who) => who ?? "You";
const does = (who: Who, verb: string) => (who === null ? `You ${verb}` : `${who} ${verb}s`);
const where = (board: number | null) => (board ? `${place(board)} board` : "any open board");

export const statusText = {
  toMove: (who: Who) => (who === null ? "Your move" : `${who} to move`),
  thinking: (name: string) => `${name} is thinking`,
  toMoveIn: (who: Who, board: number | null) =>
    who === null ? `Your move, in ${board ? "the " : ""}${where(board)}` : `${who} to move: ${where(board)}`,
  opening: (who: Who, mark: Mark) => `${does(who, "play")} ${markName(mark)} and ${who === null ? "go" : "goes"} first`,
  played: (who: Who, move: string) => `${subject(who)} played ${move}`,
  decided: (who: Who, move: string, board: number, outcome: Outcome) =>
    `${subject(who)} ${outcome === "draw" ? "filled" : "won"} the ${place(board)} with ${move}`,
  sends: (move: string, who: Who, board: number) => `${move} sends ${who ?? "you"} to the ${place(board)}`,
  frees: (move: string, who: Who) => `${move} gives ${who ?? "you"} a free move`,
  ends: (move: string) => `${move} ends the game`,
  notYourTurn: "Wait for your turn",
  watching: "You are watching this game",
  past: (ply: number, plies: number) => (ply ? `Move ${ply} of ${plies}` : "Before the first move"),
  firstMoveDue: (seconds: number) => `${count(seconds, "second")} left for the first move`,
  spoken: (sentences: string[]) =>
    sentences
      .filter(Boolean)
      .map((words) => words.replace(/(?<![!?])$/, "."))
      .join(" "),
  timer: "Game time",
  yourTurnTitle: "● Your move",
  versus: (first: string, second: string) => `${first} vs ${second}`,
};

export const resultText = {
  wins: (who: Who) => `${does(who, "win")}!`,
  lost: (winner: string) => `${winner} wins`,
  draw: "A draw",
  aborted: "Game called off",
  how: (game: Game, loser: Who, boards: number[]): Record<NonNullable<Game["reason"]>, string> => ({
    line: game.rules === "classic" ? "Three in a row" : "Three boards in a line",
    boards: `${Math.max(...boards)} boards to ${Math.min(...boards)}`,
    full: game.rules === "classic" ? "The board is full" : "Every board is decided, with no line",
    dead: "No line was possible any more",
    agreement: "By agreement",
    forfeit: `${subject(loser)} forfeited`,
    time: `${subject(loser)} ran out of time`,
    left: `${subject(loser)} left the game`,
    aborted: "It counts for no one",
  }),
};

export const seatText = {
  players: "Players",
  open: "Open seat",
  bot: "Bot",
  boards: (boards: number) => count(boards, "board"),
  wins: (wins: number) => (wins === 1 ? "win" : "wins"),
  rating: (rating: number, change: number | null) =>
    `${Math.round(rating)}${change === null ? "" : ` ${change < 0 ? "−" : "+"}${Math.abs(Math.round(change))}`}`,
  connected: "Connected",
  away: "Away",
  clock: (name: string) => `Clock of ${name}`,
};

export const tossText = {
  first: (who: Who) => (who === null ? "You go first" : `${who} goes first`),
  dealt: (who: Who, mark: Mark) => `${does(who, "play")} ${markName(mark)}`,
  tossing: "Who goes first?",
  skip: "Tap to begin",
};

export const actionText = {
  hint: "Hint",
  showMove: "Show the move",
  review: "Review",
  takeBack: "Take back",
  draw: "Draw",
  abort: "Abort",
  forfeit: "Forfeit",
  newGame: "New game",
  playAgain: "Play again",
  rematch: "Rematch",
  nextGame: "Next game",
  setup: "Change setup",
  download: "Download the record",
  askForfeit: (who: Who, winner: string) => ({
    title: who === null ? "Forfeit this game?" : `${who} forfeits?`,
    detail: `The game ends, and counts as a win for ${winner}.`,
    yes: "Forfeit",
  }),
  askNewGame: {
    title: "Start a new game?",
    detail: "This one is not finished. It will be called off, and count for no one.",
    yes: "New game",
  },
};

export const seriesText = {
  opponent: "Opponent",
  person: "A person",
  computer: "Computer",
  locked: "Locked once play begins",
  series: "Series",
  score: (first: number, second: number) => `${first} – ${second}`,
  draws: (draws: number) => count(draws, "draw"),
  clear: "Clear",
  askClear: { title: "Clear the score?", detail: "Wins and draws go back to zero.", yes: "Clear" },
  game: "Game",
};

export const promptText = {
  reconnecting: "Reconnecting… Your game is safe.",
  offered: {
    draw: (name: string) => `${name} offers a draw`,
    takeback: (name: string) => `${name} asks to take back`,
    rematch: (name: string) => `${name} wants a rematch`,
  },
  offering: { draw: "You offered a draw", takeback: "You asked to take back", rematch: "You offered a rematch" },
  accept: "Accept",
  decline: "Decline",
  withdraw: "Withdraw",
  gone: (name: string) => `${name} is away`,
  claimIn: (seconds: number) => `You can claim the win in ${seconds} s`,
  left: (name: string) => `${name} has left`,
  claim: "Claim the win",
  dead: "No one can make a line now",
  endDrawn: "Call it a draw",
  playOn: "Play on",
};

export const lobbyText = {
  invite: "Invite a friend",
  inviteDetail: "Send this link, or let them scan the code. The game starts when they take the seat.",
  onlyHere: "This link works on this computer only. To invite a phone nearby, start Ninefold with --lan.",
  link: "Link to this game",
  qr: "QR code of the link",
  copy: "Copy link",
  share: "Share",
  patience: "You will meet the next person who asks for the same game and clock.",
  invites: (name: string) => `${name} invites you to play`,
  join: "Take the seat",
  searching: "Looking for an opponent",
  nobody: "No one else is looking for this game right now. You can keep waiting, or play the computer.",
  computer: "Play the computer",
  closed: "This game was called off",
  closedDetail: "It ended before a second player came.",
};
