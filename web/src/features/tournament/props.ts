import type { Tournament } from "../../backend/types";

/** What the parts of the tournament's screen are given. */
export interface TournamentProps {
  tournament: Tournament;
  /** Takes the answer to a request. */
  show: (tournament: Tournament) => void;
}
