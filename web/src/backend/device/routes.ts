// Which requests the device answers, and with what.

import { hasServer } from "../reach";
import { askServer } from "../server";
import type { Facts, Game, NewGame, Scene, Study } from "../types";
import { askCoach, askProgress } from "./coach";
import { addFacts } from "./facts";
import { readGame } from "./games";
import { listGames } from "./list";
import { currentOwner } from "./owner";
import { play } from "./play";
import { type Asked, bytesOf, encode, requestOf } from "./request";
import { belongsHere, fetchGame } from "./syncGames";

const ABOUT_MOVES = ["hint", "judgement", "review", "analysis"];
const WITH_THE_ENGINE = ["lessons", "openings", "puzzles", "paste", "studies", "computer"];

/** The device's answer, or else the request to put to the server. */
export async function askDevice(request: Request, cancelled?: AbortSignal): Promise<Response | Request> {
  const { pathname, search, searchParams } = new URL(request.url);
  const path = pathname.split("/").slice(2).map(decodeURIComponent);
  const body = new Uint8Array(await request.clone().arrayBuffer());
  const asked = { method: request.method, path, query: search.slice(1), body };
  const [first = "", id] = path;

  if (WITH_THE_ENGINE.includes(first)) return askCoach(asked);
  if (ABOUT_MOVES.includes(first)) return study(asked, cancelled);
  if (first === "games" && id) return aboutGame(id, asked, request);

  switch (`${request.method} ${pathname}`) {
    case "POST /api/games":
      return bodyOf<NewGame>(asked).opponent === "friend" ? request : respond(asked);
    case "GET /api/games":
      return Response.json({ games: await listGames(searchParams.get("before")) });
    case "POST /api/scene":
      return scene(bodyOf(asked));
    case "GET /api/me/progress":
      return askProgress(request);
    case "POST /api/me/facts":
      await addFacts(await currentOwner(), bodyOf<Facts>(asked).facts);
      return Response.json({});
    default:
      return request;
  }
}

/** A game that is the player's, and not online, comes onto the device when they first look at it. */
async function aboutGame(id: string, asked: Asked, request: Request): Promise<Response | Request> {
  if (await isHere(id)) return respond(asked);
  if (asked.method !== "GET" || asked.path.length > 2) return request;

  const response = await askServer(request);
  const game: Game | undefined = response.ok ? await response.clone().json() : undefined;
  if (game && belongsHere(game)) await fetchGame(id);

  return (await isHere(id)) ? respond(asked) : response;
}

async function scene(study: Study): Promise<Response> {
  const asked = { method: "POST", path: ["scene"], body: encode(study) };
  return !study.game || (await isHere(study.game)) ? respond(asked) : askServer(requestOf(asked));
}

/** Whoever has a stored game gives its moves, and the device thinks about them. */
async function study(asked: Asked, cancelled?: AbortSignal): Promise<Response | Request> {
  const given = bodyOf<Study>(asked);
  if (!given.game) return askCoach(asked, cancelled);

  const response = await scene(given);
  if (!response.ok) return response;

  const { rules, start, moves }: Scene = await response.json();
  return askCoach({ ...asked, body: encode({ rules, position: start, moves, voice: given.voice }) }, cancelled);
}

async function respond(asked: Asked): Promise<Response> {
  const { status, body } = await play(asked);
  return new Response(body, { status });
}

/** With no server, it is the device that says that there is no such game. */
const isHere = async (id: string) => !hasServer || (await readGame(id)) !== undefined;

const bodyOf = <Body>(asked: Asked): Body => JSON.parse(new TextDecoder().decode(bytesOf(asked)));
