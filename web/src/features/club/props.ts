import type { Club } from "../../backend/types";

/** What the parts of the club's screen are given. */
export interface ClubProps {
  club: Club;
  /** Waits for a request, and then shows the club as that has left it. */
  change: (request: Promise<unknown>) => Promise<void>;
}
