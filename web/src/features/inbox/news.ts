// What the player's online games have to tell them, and what they have been told already.
import { onlineGames } from "../../backend/inbox";
import type { InboxGame, OfferKind } from "../../backend/types";
import { shared } from "../../browser/stored";

type Ending = "won" | "lost" | "drawn" | "aborted" | "declined";

export interface News {
  kind: "friend" | "paired" | "turn" | OfferKind | Ending | "seeking";
  game: InboxGame;
  /** Unless the player has moved by then, the game is at risk. */
  deadline?: number;
}

/** For each game, the state of it that the player has seen or dismissed. It outlasts a reload, so nothing nags. */
const known = shared<Record<string, unknown>>("knownGames", {}, isRecord);

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}

/** The ids of the challenges that the player has put away. They stay under Friends. */
export const knownChallenges = shared<unknown[]>("knownChallenges", [], Array.isArray);

/** The end of a game is news only to a page that has heard of it in play. The answer to a challenge always is. */
const heardInPlay = new Set<string>();

onlineGames.subscribe((games) => {
  for (const { id, status } of games ?? []) {
    if (status === "playing") heardInPlay.add(id);
  }
});

export const isSeek = (game: InboxGame) => game.paired && game.status === "waiting";

/** What is new in these games, the most pressing first. */
export function newsOf(games: InboxGame[]): News[] {
  const news = games.flatMap((game) => {
    const kind = kindOf(game);
    const isNew = kind && known.value[game.id] !== stateOf(game);
    return isNew ? [{ kind, game, deadline: deadlineOf(game) }] : [];
  });

  const dueAt = ({ deadline }: News) => deadline ?? Number.MAX_SAFE_INTEGER;
  return news.sort((one, other) => dueAt(one) - dueAt(other) || patienceOf(one) - patienceOf(other));
}

function kindOf(game: InboxGame): News["kind"] | undefined {
  if (isSeek(game)) return "seeking";
  if (game.offer) return game.offer;
  if (game.status === "waiting") return undefined;
  if (game.status === "over") {
    const isKnown = String(known.value[game.id]).startsWith("over");
    return (heardInPlay.has(game.id) || game.challenge_declined) && !isKnown ? endingOf(game) : undefined;
  }

  const hasJustBegun = game.ply < 2 && !(game.id in known.value);
  // A slow game may have begun days ago, and then the turn is what matters.
  if (!hasJustBegun || (game.days && game.your_turn)) return game.your_turn ? "turn" : undefined;
  return game.paired || game.tournament ? "paired" : "friend";
}

function endingOf({ result, mark, challenge_declined }: InboxGame): Ending {
  if (!result) return challenge_declined ? "declined" : "aborted";
  if (result === "draw") return "drawn";
  return result === mark ? "won" : "lost";
}

/** Where no claim is near, the game has no clock or is open in another tab, which shows it. */
function deadlineOf({ your_turn, abort_at, claim_at, flag_at }: InboxGame): number | undefined {
  if (!your_turn) return undefined;
  return claim_at ? Math.min(claim_at, flag_at ?? claim_at) : (abort_at ?? undefined);
}

/** Among news with no deadline, a turn can wait longest, and next to that a search. */
function patienceOf({ kind }: News): number {
  if (kind === "turn") return 2;
  return kind === "seeking" ? 1 : 0;
}

/** Differs whenever a game has something else to tell. */
export const stateOf = (game: InboxGame) => [game.status, game.ply, game.offer, deadlineOf(game)].join();

/** Notes that the player knows of some games as they are. Games that the stream no longer lists are forgotten. */
export function markKnown(games: InboxGame[]) {
  const before = known.peek();
  if (games.every((game) => before[game.id] === stateOf(game))) return;

  const kept = Object.entries(before).filter(([id]) => onlineGames.peek()?.some((game) => game.id === id));
  known.value = Object.fromEntries([...kept, ...games.map((game) => [game.id, stateOf(game)])]);
}
