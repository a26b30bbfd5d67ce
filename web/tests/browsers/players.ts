// Players and their games, arranged through the API.
import { expect } from "@playwright/test";
import type { Game, Session } from "../../src/backend/types";
import type { Server } from "../server";
import type { Tab } from "./tab";

/** The visitor in the browser, or someone elsewhere. */
type Player = Pick<Tab, "post">;

export const password = "nine small boards";

/** Someone who has no browser, and uses the API with a token. */
export class RemotePlayer {
  constructor(
    private readonly server: Server,
    private readonly token?: string,
  ) {}

  static async guest(server: Server, name: string) {
    const { token } = await new RemotePlayer(server).post<Session>("/guests", { name });
    return new RemotePlayer(server, token);
  }

  static async member(server: Server, name: string) {
    const { token } = await new RemotePlayer(server).post<Session>("/account", { name, password });
    return new RemotePlayer(server, token);
  }

  get<Answer = Game>(path: string): Promise<Answer> {
    return this.send("GET", path);
  }

  post<Answer = Game>(path: string, body: object = {}): Promise<Answer> {
    return this.send("POST", path, JSON.stringify(body));
  }

  private async send(method: string, path: string, body?: string) {
    const headers = new Headers(this.token ? { authorization: `Bearer ${this.token}` } : {});
    const signal = AbortSignal.timeout(15_000);
    const response = await fetch(`${this.server.url}/api${path}`, { method, headers, body, signal });

    const text = await response.text();
    expect(response.ok, text).toBe(true);
    return JSON.parse(text);
  }
}

/** Plays moves from a game's start. The players take turns, in the order given. */
export async function playMoves({ id }: Game, players: Player[], moves: string[]) {
  for (const [ply, move] of moves.entries()) {
    await players[ply % players.length]?.post(`/games/${id}/moves`, { ply, move });
  }
}

/** Starts a game with the player as X and first, at one screen unless the setup says otherwise. */
export async function startGame(player: Player, setup: object, moves: string[] = []) {
  const game = await player.post("/games", { opponent: "local", mark: "x", first: "x", ...setup });
  await playMoves(game, [player], moves);
  return game;
}

/** Seats two players at a game from quick pairing, and plays a move for each. */
export async function pair(one: Player, two: Player, terms: object = {}) {
  await one.post("/pairing", terms);
  const game = await two.post("/pairing", terms);
  await playMoves(game, game.you.includes(game.first) ? [two, one] : [one, two], ["5-5", "5-1"]);
  return game;
}

/** Two accounts win in turn until their ratings have settled. The second wins last, and so leads. */
export async function settleRatings(one: Player, two: Player) {
  for (let games = 0; games < 16; games++) {
    const game = await startGame(one, { opponent: "friend" });
    await two.post(`/games/${game.id}/join`);
    await playMoves(game, [one, two], ["5-5", "5-1"]);
    await (games % 2 ? one : two).post(`/games/${game.id}/forfeit`);
  }
}
