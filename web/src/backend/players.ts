// The routes about players, their accounts and their bots. Each call rejects with a `Problem`.
import { answerTo, client } from "./client";
import type { Credentials, NewPassword, SignIn } from "./types";

export const getMe = () => answerTo(client.GET("/api/me"));

export const createGuest = (name?: string) => answerTo(client.POST("/api/guests", { body: { name } }));

export const renameMe = (name: string) => answerTo(client.PATCH("/api/me", { body: { name } }));

export const createAccount = (body: Credentials) => answerTo(client.POST("/api/account", { body }));

export const changePassword = (body: NewPassword) => answerTo(client.PUT("/api/account/password", { body }));

export const deleteAccount = (password: string) => answerTo(client.DELETE("/api/account", { body: { password } }));

export const createSession = (body: SignIn) => answerTo(client.POST("/api/session", { body }));

export const deleteSession = () => answerTo(client.DELETE("/api/session"));

export const getTokens = () => answerTo(client.GET("/api/tokens"));

export const createToken = (name: string) => answerTo(client.POST("/api/tokens", { body: { name } }));

export const revokeToken = (name: string) =>
  answerTo(client.DELETE("/api/tokens/{name}", { params: { path: { name } } }));

export const getProfile = (name: string) => answerTo(client.GET("/api/players/{name}", { params: { path: { name } } }));

export const getLeaderboard = () => answerTo(client.GET("/api/leaderboard"));

export const getBots = () => answerTo(client.GET("/api/bots"));
