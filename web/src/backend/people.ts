// The routes about friends, blocks, reports and notices. Each call rejects with a `Problem`.
import { answerTo } from "./answer";
import { server } from "./server";
import type { Complaint, NewAct, Phrase, PlayerRef, PushSubscription } from "./types";

const byId = (id: string) => ({ params: { path: { id } } });

export const getFriends = () => answerTo(server.GET("/api/me/friends"));

export const follow = (body: PlayerRef) => answerTo(server.POST("/api/me/friends", { body }));

export const unfollow = (id: string) => answerTo(server.DELETE("/api/me/friends/{id}", byId(id)));

export const getScore = (id: string) => answerTo(server.GET("/api/me/friends/{id}/score", byId(id)));

export const block = (body: PlayerRef) => answerTo(server.POST("/api/me/blocks", { body }));

export const unblock = (id: string) => answerTo(server.DELETE("/api/me/blocks/{id}", byId(id)));

export const say = (game: string, phrase: Phrase) =>
  answerTo(server.POST("/api/games/{id}/say", { ...byId(game), body: { phrase } }));

export const report = (whom: PlayerRef, reason: Complaint) =>
  answerTo(server.POST("/api/reports", { body: { ...whom, reason } }));

export const getModeration = () => answerTo(server.GET("/api/moderation"));

export const moderate = (body: NewAct) => answerTo(server.POST("/api/moderation", { body }));

export const getPushKey = () => answerTo(server.GET("/api/push"));

export const subscribe = (body: PushSubscription) => answerTo(server.PUT("/api/me/push", { body }));

export const unsubscribe = () => answerTo(server.DELETE("/api/me/push"));

export const getMyData = () => answerTo(server.GET("/api/me/data", { parseAs: "blob" }));
