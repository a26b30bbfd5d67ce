export type Mark = "x" | "o";
export type Outcome = Mark | "draw";
export type Rules = "standard" | "most-boards" | "open-boards" | "classic";
export type Choice = Mark | "random";
export type Opponent = "local" | "computer" | "friend";
export interface TimeControl {
  seconds: number;
  increment: number;
}
export interface Effect {
  move: string;
  decides: Outcome | null;
  sends: number | null;
  ends: Outcome | null;
}
export interface Seat {
  name: string;
  level: number | null;
  account: boolean;
  bot: boolean;
  rating: number | null;
  rating_change: number | null;
  connected: boolean;
}
export interface Game {
  id: string;
  version: number;
  rules: Rules;
  first: Mark;
  opponent: Opponent;
  paired: boolean;
  rated: boolean;
  host: Mark;
  tossed: { mark: boolean; first: boolean };
  players: { x: Seat | null; o: Seat | null };
  you: Mark[];
  moves: string[];
  history: Effect[];
  position: string;
  turn: Mark;
  legal: string[];
  options: Effect[];
  line: number[] | null;
  dead: boolean;
  status: "waiting" | "playing" | "over";
  result: Outcome | null;
  reason: "line" | "boards" | "full" | "dead" | "agreement" | "forfeit" | "time" | "left" | "aborted" | null;
  tally: { x: number; o: number; draws: number };
  created_at: number;
  started_at: number | null;
  ended_at: number | null;
  clock: (TimeControl & { x: number; o: number; running_since: number | null }) | null;
  abort_at: number | null;
  claim_at: number | null;
  offer: { kind: "draw" | "takeback" | "rematch"; by: Mark } | null;
  next: string | null;
}
export interface Player {
  name: string;
  account: boolean;
  bot: boolean;
  rating: number | null;
}
export interface Session {
  token: string;
  player: Player;
}
