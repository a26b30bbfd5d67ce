// The routes about tournaments. Each call rejects with a `Problem`.
import { answerTo } from "./answer";
import { server } from "./server";
import { watch } from "./socket";
import type { NewTournament, Tournament, TournamentExtension } from "./types";

const PROBE_EVERY = 5000;

const tournament = (id: string) => ({ params: { path: { id } } });
const entrant = (id: string, number: number) => ({ params: { path: { id, number } } });

export const createTournament = (body: NewTournament) => answerTo(server.POST("/api/tournaments", { body }));

export const getMyTournaments = () => answerTo(server.GET("/api/tournaments"));

/** With `top`, the standings have only so many, and the reader. */
export const getTournament = (id: string, top?: number) =>
  answerTo(server.GET("/api/tournaments/{id}", { params: { path: { id }, query: { top } } }));

/** Reports the tournament now and as it changes. Returns the way to stop. */
export function watchTournament(
  id: string,
  top: number | undefined,
  onState: (it: Tournament) => void,
  onLost: () => void,
) {
  const path = `/api/tournaments/${encodeURIComponent(id)}/ws${top === undefined ? "" : `?top=${top}`}`;
  return watch({ path, probeEvery: PROBE_EVERY, check: () => getTournament(id, 0), onState, onLost });
}

export const getTournamentInvitation = (id: string) =>
  answerTo(server.GET("/api/tournaments/{id}/invitation", tournament(id)));

export const getResults = (id: string) =>
  answerTo(server.GET("/api/tournaments/{id}/results", { ...tournament(id), parseAs: "blob" }));

export const joinTournament = (id: string, name?: string) =>
  answerTo(server.POST("/api/tournaments/{id}/join", { ...tournament(id), body: { name } }));

export const tellTournament = (id: string, command: "leave" | "start" | "pause" | "end") =>
  answerTo(server.POST(`/api/tournaments/{id}/${command}`, { ...tournament(id), body: {} }));

export const extendTournament = (id: string, body: TournamentExtension) =>
  answerTo(server.POST("/api/tournaments/{id}/extend", { ...tournament(id), body }));

/** With no name, the server makes one up. */
export const renameEntrant = (id: string, number: number, name: string) =>
  answerTo(server.PATCH("/api/tournaments/{id}/players/{number}", { ...entrant(id, number), body: { name } }));

export const removeEntrant = (id: string, number: number) =>
  answerTo(server.DELETE("/api/tournaments/{id}/players/{number}", entrant(id, number)));
