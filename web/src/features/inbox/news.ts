// What the player's online games have to tell them, and what they have been told already.
import { onlineGames } from "../../backend/inbox";
import type { Brief, OfferKind } from "../../backend/types";
import { shared } from "../../browser/stored";

export interface News {
  kind: "friend" | "paired" | "turn" | OfferKind | "seeking";
  game: Brief;
  /** What happens, and when, unless the player comes. */
  deadline?: { of: "abort" | "claim"; at: number };
}

/** For each game, the state of it that the player has seen or dismissed. It outlasts a reload, so nothing nags. */
const known = shared<Record<string, unknown>>("knownGames", {}, isRecord);

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

export const isSeek = (game: Brief) => game.paired && game.status === "waiting";

/** What is new in these games, the most pressing first. */
export function newsOf(games: Brief[]): News[] {
  const news = games.flatMap((game) => {
    const kind = kindOf(game);
    const isNew = kind && known.value[game.id] !== stateOf(game);
    return isNew ? [{ kind, game, deadline: deadlineOf(game) }] : [];
  });

  const dueAt = ({ deadline }: News) => deadline?.at ?? Number.MAX_SAFE_INTEGER;
  return news.sort((one, other) => dueAt(one) - dueAt(other) || patienceOf(one) - patienceOf(other));
}

function kindOf(game: Brief): News["kind"] | undefined {
  if (isSeek(game)) return "seeking";
  if (game.offer) return game.offer;
  if (game.status !== "playing") return undefined;

  const hasJustBegun = game.ply < 2 && !(game.id in known.value);
  if (hasJustBegun) return game.paired ? "paired" : "friend";
  return game.your_turn ? "turn" : undefined;
}

function deadlineOf({ your_turn, abort_at, claim_at }: Brief): News["deadline"] {
  if (!your_turn) return undefined;
  if (abort_at) return { of: "abort", at: abort_at };
  return claim_at ? { of: "claim", at: claim_at } : undefined;
}

/** Among news with no deadline, a turn can wait longest, and next to that a search. */
function patienceOf({ kind }: News): number {
  if (kind === "turn") return 2;
  return kind === "seeking" ? 1 : 0;
}

/** Differs whenever a game has something else to tell. */
export const stateOf = (game: Brief) => [game.status, game.ply, game.offer, deadlineOf(game)?.at].join();

/** Notes that the player knows of some games as they are. Games that the stream no longer lists are forgotten. */
export function markKnown(games: Brief[]) {
  const before = known.peek();
  if (games.every((game) => before[game.id] === stateOf(game))) return;

  const kept = Object.entries(before).filter(([id]) => onlineGames.peek()?.some((game) => game.id === id));
  known.value = Object.fromEntries([...kept, ...games.map((game) => [game.id, stateOf(game)])]);
}
