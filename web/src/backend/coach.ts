// The routes of the coach. Each call rejects with a `Problem`.
import { answerTo } from "./answer";
import { client, linesOf, rawBody } from "./client";
import type { PuzzleKind, PuzzleMoves, Rules, Spelling, Study, Theme } from "./types";

export const getScene = (study: Study) => answerTo(client.POST("/api/scene", { body: study }));

export const getHint = (study: Study) => answerTo(client.POST("/api/hint", { body: study }));

/** The verdict on a study's last move. */
export const judgeMove = (study: Study) => answerTo(client.POST("/api/judgement", { body: study }));

export const streamReview = (study: Study, cancelled: AbortSignal) => linesOf("/api/review", study, cancelled);

export const streamAnalysis = (study: Study, cancelled: AbortSignal) => linesOf("/api/analysis", study, cancelled);

export const getLessons = () => answerTo(client.GET("/api/lessons"));

export const tryStep = (id: string, index: number, move: string) =>
  answerTo(client.POST("/api/lessons/{id}/steps/{index}", { params: { path: { id, index } }, body: { move } }));

export const getPuzzle = (id: string) => answerTo(client.GET("/api/puzzles/{id}", { params: { path: { id } } }));

/** The day is the player's own, as "2027-01-31". */
export const getDailyPuzzle = (day: string) =>
  answerTo(client.GET("/api/puzzles/daily", { params: { query: { day } } }));

export const getPuzzleRun = (seed: number) => answerTo(client.GET("/api/puzzles/run", { params: { query: { seed } } }));

interface PuzzleFilter {
  rating: number;
  kinds: readonly PuzzleKind[];
  theme?: Theme;
  seen: string[];
}

export function getNextPuzzle({ rating, kinds, theme, seen }: PuzzleFilter) {
  const query = { rating, kinds: kinds.join(), theme, seen: seen.join() || undefined };
  return answerTo(client.GET("/api/puzzles/next", { params: { query } }));
}

export const tryPuzzle = (id: string, body: PuzzleMoves) =>
  answerTo(client.POST("/api/puzzles/{id}/tries", { params: { path: { id } }, body }));

/** Reads the games in a text or file. */
export function readPaste(content: Blob, query: { from?: Spelling; rules?: Rules }) {
  return answerTo(client.POST("/api/paste", { params: { query: { ...query, partial: true } }, ...rawBody(content) }));
}
