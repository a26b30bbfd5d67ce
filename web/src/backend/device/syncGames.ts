// Sends the device's games to the server, and takes in what the player's other devices have played.
import { answerTo } from "../answer";
import { accountName } from "../identity";
import { mayPass, Problem } from "../problem";
import { isInReach } from "../reach";
import { server } from "../server";
import { serverNow } from "../time";
import type { Game } from "../types";
import { deviceNews } from "./changes";
import { type KeptGame, readGame } from "./games";
import { takeIn } from "./merge";
import { currentOwner, maySend } from "./owner";
import { isUnsent, read, write } from "./storage";

/** The server's limit. */
const EVENTS_AT_ONCE = 200;
/** A clock that is further ahead of the server's than this is wrong. */
const MOST_AHEAD = 30_000;

export const belongsHere = (game: Game) => game.opponent !== "friend" && game.you.length > 0;

/** Takes in the server's copy of a game, if it has one for this device. */
export async function fetchGame(id: string) {
  if (isInReach.peek() !== false) await pull(id).catch(() => {});
}

export async function sendGame(id: string) {
  let game = await readGame(id);

  while (game && isUnsent(game) && (await maySend(game))) {
    const goesOn = await sendSome(game);
    game = goesOn ? await readGame(id) : undefined;
  }
}

/** False if the server refuses the game, of which the device then keeps its copy. */
async function sendSome(game: KeptGame): Promise<boolean> {
  const { id, sent, entries } = game;

  // A game from a clock that ran ahead would stay at the top of every list.
  const ahead = (entries[0]?.at ?? 0) - serverNow();
  if (sent === 0 && ahead > MOST_AHEAD) {
    const redated: KeptGame = { ...game, entries: entries.map((entry) => ({ ...entry, at: entry.at - ahead })) };
    await write([redated]);
    return true;
  }

  try {
    const body = { after: sent, events: entries.slice(sent, sent + EVENTS_AT_ONCE) };
    const { version } = await answerTo(server.POST("/api/games/{id}/events", { params: { path: { id } }, body }));

    await note(game, { sent: sent + body.events.length, refusal: undefined });
    if (version > sent + body.events.length) await pull(id);
    return true;
  } catch (error) {
    if (!(error instanceof Problem) || mayPass(error)) throw error;
    return recoverFromRefusal(game, error);
  }
}

async function recoverFromRefusal(game: KeptGame, { code, message }: Problem): Promise<boolean> {
  if (code === "diverged" && (await pull(game.id))) return true;

  // The server has lost the game, perhaps with its whole database.
  if (code === "not_found" && game.sent > 0) {
    await note(game, { sent: 0 });
    return true;
  }

  if (!game.refusal) deviceNews.value = "refused";
  await note(game, { refusal: message });
  return false;
}

/** Changes what is noted of a game, unless another tab has taken in the server's copy meanwhile. */
async function note(game: KeptGame, changes: Pick<Partial<KeptGame>, "sent" | "refusal">) {
  const current = await read<KeptGame>(game.owner, game.id);
  if (current?.sent !== game.sent) return;

  if (!(await write([{ ...current, ...changes }], "relaxed"))) await note(game, changes);
}

export async function pullIfBehind(game: Game) {
  const kept = await readGame(game.id);
  if (belongsHere(game) && game.version > (kept?.sent ?? 0)) await pull(game.id);
}

/** Tells whether the server's copy has changed anything here. */
async function pull(id: string): Promise<boolean> {
  const owner = await currentOwner();
  const { events } = await answerTo(server.GET("/api/games/{id}/events", { params: { path: { id } } }));
  return owner === accountName.peek() && takeIn(owner, id, events);
}
