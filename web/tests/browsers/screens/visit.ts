import type { Server } from "../../server";
import type { Tab } from "../tab";

export interface Visit {
  /** Starts on the first screen, with no identity. */
  tab: Tab;
  server: Server;
  /** Checks the layout of what the tab shows, at every size. */
  check(state: string): Promise<void>;
}

/** For each route of the page, a visit that goes through the states of its screen. They run in order, in one tab. */
export type Screens = Record<string, (visit: Visit) => Promise<void>>;

/** Names of the greatest length allowed: one that can wrap, and one that cannot. */
export const longNames = [
  "Christopher Featherstonehaugh-Montgomery",
  "Wolfeschlegelsteinhausenbergerdorffwelch",
] as const;
