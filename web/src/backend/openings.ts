// The opening book. Each call rejects with a `Problem`.
import { answerTo } from "./answer";
import { client } from "./client";
import { server } from "./server";
import type { Study } from "./types";

const asking = ({ rules, moves }: Study) => ({ params: { query: { rules, moves: moves?.join() } } });

/** The device has the book too, but has counted no game. */
export const getOpening = (study: Study) => answerTo(client.GET("/api/openings", asking(study)));

export const getOpeningWithCounts = (study: Study) => answerTo(server.GET("/api/openings", asking(study)));
