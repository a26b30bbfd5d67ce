// The routes about games. Each call rejects with a `Problem`.
import { answerTo, client } from "./client";
import { watch } from "./socket";
import type { Game, NewGame, NewMove, NewOpponent, Seek } from "./types";

/** The commands that need nothing but a game's id. */
export type Command = "abort" | "cancel" | "claim" | "draw" | "forfeit" | "join" | "rematch" | "takeback";

const PROBE_EVERY = 4000;

const game = (id: string) => ({ params: { path: { id } } });

export const createGame = (body: NewGame) => answerTo(client.POST("/api/games", { body }));

export const seekGame = (body: Seek) => answerTo(client.POST("/api/pairing", { body }));

export const getGame = (id: string) => answerTo(client.GET("/api/games/{id}", game(id)));

/** Reports the game now and on every change. Returns the way to stop. */
export function watchGame(id: string, onState: (game: Game) => void, onLost?: () => void): () => void {
  const path = `/api/games/${encodeURIComponent(id)}/ws`;
  return watch({ path, probeEvery: PROBE_EVERY, check: () => getGame(id), onState, onLost });
}

export const getInvitation = (id: string) => answerTo(client.GET("/api/games/{id}/invitation", game(id)));

export const sendMove = (id: string, body: NewMove) =>
  answerTo(client.POST("/api/games/{id}/moves", { ...game(id), body }));

export const sendCommand = (id: string, command: Command) =>
  answerTo(client.POST(`/api/games/{id}/${command}`, { ...game(id), body: {} }));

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
const zoneQuery = (at: number) => `utc_offset=${-new Date(at).getTimezoneOffset()}`;

/** Where a link downloads a game's record. */
export const recordAddress = ({ id, created_at }: Game) => `/api/games/${id}/record?${zoneQuery(created_at)}`;

/** Where a link downloads the records of all my games. */
export const myRecordsAddress = () => `/api/me/records?${zoneQuery(Date.now())}`;
