// The routes about games. Each call rejects with a `Problem`.
import { answerTo } from "./answer";
import { client } from "./client";
import { readGame } from "./device/games";
import { sendAll } from "./device/sync";
import { belongsHere } from "./device/syncGames";
import { DeviceWatch } from "./device/watch";
import { whileNoted } from "./device/writeAhead";
import { identify } from "./identity";
import { asProblem, Problem } from "./problem";
import { hasDevice } from "./reach";
import { watch } from "./socket";
import type { Game, Mark, NewGame, NewMove, NewOpponent, Seek } from "./types";
import { pause } from "./waiting";

export { lateLists } from "./device/list";

/** The commands that need nothing but a game's id. */
export type Command = "abort" | "cancel" | "claim" | "draw" | "join" | "rematch" | "takeback";

const PROBE_EVERY = 4000;
const LOOK_AGAIN_AFTER = 1000;

const game = (id: string) => ({ params: { path: { id } } });

/** A guest sits down under the name, if the game is online. */
export async function createGame(body: NewGame, guestName?: string) {
  if (!hasDevice || body.opponent === "friend") await identify(guestName);
  return answerTo(client.POST("/api/games", { body }));
}

export const seekGame = (body: Seek) => answerTo(client.POST("/api/pairing", { body }));

export const getGame = (id: string) => answerTo(client.GET("/api/games/{id}", game(id)));

interface Watcher {
  /** The game as it was last seen, if it has been. */
  seen?: Game;
  onState: (game: Game) => void;
  onLost?: () => void;
  /** The server no longer has the game. */
  onGone?: () => void;
}

/** `watchGame`, for one that is known to be the server's. */
export function watchOnlineGame(id: string, { onState, onLost, onGone }: Watcher): () => void {
  const path = `/api/games/${encodeURIComponent(id)}/ws`;
  const check = () =>
    getGame(id).catch((problem) => {
      if (asProblem(problem).code === "not_found") onGone?.();
      throw problem;
    });

  return watch({ path, probeEvery: PROBE_EVERY, check, onState, onLost });
}

/** Reports the game now and on every change. Returns the way to stop. */
export function watchGame(id: string, { seen, onState, onLost, onGone }: Watcher): () => void {
  const watchOnServer = () => watchOnlineGame(id, { onState, onLost, onGone });
  if (!hasDevice || (seen && !belongsHere(seen))) return watchOnServer();

  const stopped = new AbortController();
  isOnDevice(id, stopped.signal, onLost).then((isHere) => {
    if (stopped.signal.aborted) return;
    stopped.signal.onabort = isHere ? new DeviceWatch(id, onState, onLost).stop : watchOnServer();
  });
  return () => stopped.abort();
}

/** Looking at a game brings it onto the device if it belongs there, so this waits until it has been seen. */
async function isOnDevice(id: string, stopped: AbortSignal, onLost?: () => void): Promise<boolean> {
  while (!stopped.aborted && !(await readGame(id))) {
    const problem = await getGame(id).catch((error) => error);
    if (!(problem instanceof Problem && problem.isTemporary)) break;

    onLost?.();
    await pause(LOOK_AGAIN_AFTER);
  }
  return (await readGame(id)) !== undefined;
}

export const getInvitation = (id: string) => answerTo(client.GET("/api/games/{id}/invitation", game(id)));

export const sendMove = (id: string, body: NewMove) =>
  whileNoted(id, body, () => answerTo(client.POST("/api/games/{id}/moves", { ...game(id), body })));

export const sendCommand = (id: string, command: Command) =>
  answerTo(client.POST(`/api/games/{id}/${command}`, { ...game(id), body: {} }));

export const forfeitGame = (id: string, mark: Mark) =>
  answerTo(client.POST("/api/games/{id}/forfeit", { ...game(id), body: { mark } }));

export const changeOpponent = (id: string, body: NewOpponent) =>
  answerTo(client.PATCH("/api/games/{id}", { ...game(id), body }));

export const nameSeats = (id: string, names: string[]) =>
  answerTo(client.PUT("/api/games/{id}/names", { ...game(id), body: { names } }));

/** Accepts the offer that was open in this version of the game. The answer to a rematch is the next game. */
export const acceptOffer = (id: string, version: number) =>
  answerTo(client.POST("/api/games/{id}/accept", { ...game(id), body: { version } }));

/** Withdraws or declines the offer that was open in this version of the game. */
export const dismissOffer = (id: string, version: number) =>
  answerTo(client.DELETE("/api/games/{id}/offer", { params: { path: { id }, query: { version } } }));

export const clearTally = (id: string) => answerTo(client.DELETE("/api/games/{id}/tally", game(id)));

export const getLiveGames = () => answerTo(client.GET("/api/live"));

/** A page of my games, newest first: the first page, or the one after the game `before`. */
export const getMyGames = (before?: string) => answerTo(client.GET("/api/games", { params: { query: { before } } }));

export const getPlayerGames = (name: string, before?: string) =>
  answerTo(client.GET("/api/players/{name}/games", { params: { path: { name }, query: { before } } }));

/** Has a record dated by this device's clock, as it was set at that moment. */
const zoneAt = (time: number) => ({ utc_offset: -new Date(time).getTimezoneOffset() });

export function getRecord({ id, created_at }: Game) {
  const params = { path: { id }, query: zoneAt(created_at) };
  return answerTo(client.GET("/api/games/{id}/record", { params, parseAs: "blob" }));
}

/** The records of all my games, in one text. */
export async function getMyRecords() {
  if (hasDevice) await sendAll();
  return answerTo(client.GET("/api/me/records", { params: { query: zoneAt(Date.now()) }, parseAs: "blob" }));
}
