// The routes about codes and clubs. Each call rejects with a `Problem`.
import { answerTo } from "./answer";
import { server } from "./server";
import type { NewClub, NewTask } from "./types";

const club = (id: string) => ({ params: { path: { id } } });
const inClub = (id: string, member: string) => ({ params: { path: { id, member } } });

export const lookUpCode = (code: string) => answerTo(server.POST("/api/codes", { body: { code } }));

export const createClub = (body: NewClub) => answerTo(server.POST("/api/clubs", { body }));

export const getMyClubs = () => answerTo(server.GET("/api/clubs"));

/** The code is the club's, or a personal one. */
export const joinClub = (code: string, name?: string) =>
  answerTo(server.POST("/api/me/clubs", { body: { code, name } }));

export const getClub = (id: string) => answerTo(server.GET("/api/clubs/{id}", club(id)));

export const leaveClub = (id: string) => answerTo(server.POST("/api/clubs/{id}/leave", { ...club(id), body: {} }));

export const deleteClub = (id: string) => answerTo(server.DELETE("/api/clubs/{id}", club(id)));

export const getClubInvitation = (id: string) => answerTo(server.GET("/api/clubs/{id}/invitation", club(id)));

export const renew = (id: string, what: "code" | "season") =>
  answerTo(server.POST(`/api/clubs/{id}/${what}`, { ...club(id), body: {} }));

/** With no name, the server makes one up. */
export const renameMember = (id: string, member: string, name: string) =>
  answerTo(server.PATCH("/api/clubs/{id}/members/{member}", { ...inClub(id, member), body: { name } }));

export const removeMember = (id: string, member: string) =>
  answerTo(server.DELETE("/api/clubs/{id}/members/{member}", inClub(id, member)));

export const renewMemberCode = (id: string, member: string) =>
  answerTo(server.POST("/api/clubs/{id}/members/{member}/code", { ...inClub(id, member), body: {} }));

export const setTask = (id: string, body: NewTask) =>
  answerTo(server.POST("/api/clubs/{id}/tasks", { ...club(id), body }));

export const removeTask = (id: string, task: string) =>
  answerTo(server.DELETE("/api/clubs/{id}/tasks/{task}", { params: { path: { id, task } } }));

/** Gives the totals after each game that the coach reads. */
export async function* streamClubMistakes(id: string, cancelled: AbortSignal) {
  while (!cancelled.aborted) {
    const mistakes = await answerTo(server.GET("/api/clubs/{id}/mistakes", club(id)));
    yield mistakes;
    if (mistakes.reviewed >= mistakes.games) return;
  }
}
