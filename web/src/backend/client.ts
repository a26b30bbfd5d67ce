// The page's one way to the server: `request` for questions and commands, `stream` and `watchGame` for what it pushes.
import { shell } from "../strings/shell";
import type { Game } from "./types";

const ANSWER_WITHIN = 15_000;
const PROBE_EVERY = 4000;
const LONGEST_RETRY = 2000;

/** A refusal by the server, or the lack of an answer. The message is fit to show a player. */
export class Problem extends Error {
  constructor(
    readonly code: string,
    detail: string,
    /** Whether the same request may succeed later. */
    readonly passing: boolean,
  ) {
    super(detail);
  }
}

let clockOffset = 0;

/** The server's time, in which all of a game's times are given. */
export const serverNow = () => Date.now() + clockOffset;

const unreachable = () => Promise.reject(new Problem("unreachable", shell.unreachable, true));

async function send(method: string, path: string, body: object | undefined, signal: AbortSignal): Promise<Response> {
  const content =
    body instanceof Blob
      ? { body }
      : body && { headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`/api${path}`, { method, signal, ...content }).catch(unreachable);
  const time = response.headers.get("Ninefold-Time");
  if (time) clockOffset = Number(time) - Date.now();
  if (response.ok) return response;
  const { code, detail } = await response.json().catch(unreachable);
  throw new Problem(code, detail, response.status === 503 || response.status === 429);
}

/** Calls the route `/api{path}`, with a `Blob` as it is and any other body as JSON. Rejects with a `Problem`. */
export async function request<Answer>(method: string, path: string, body?: object): Promise<Answer> {
  const response = await send(method, path, body, AbortSignal.timeout(ANSWER_WITHIN));
  return response.json().catch(unreachable);
}

/** Posts to a route that answers a line at a time, and gives each line as it comes. Rejects with a `Problem`. */
export async function* stream<Answer>(path: string, body: object, signal: AbortSignal): AsyncGenerator<Answer> {
  const response = await send("POST", path, body, signal);
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  while (reader) {
    const { done, value = "\n" } = await reader.read().catch(unreachable);
    const lines = (rest + value).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines) if (line) yield JSON.parse(line);
    if (done) return;
  }
}

/** Reports the game now and on every change, reconnecting for as long as it takes. Returns the way to stop. */
export function watchGame(id: string, onGame: (game: Game) => void, onLost?: () => void): () => void {
  let socket: WebSocket;
  let timer: number;
  let failures = 0;

  function after(delay: number, action: () => void) {
    clearTimeout(timer);
    timer = window.setTimeout(action, delay);
  }

  function connect() {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/games/${id}/ws`);
    socket.onclose = reconnect;
    socket.onmessage = (message) => {
      failures = 0;
      after(PROBE_EVERY, probe);
      onGame(JSON.parse(message.data));
    };
    after(ANSWER_WITHIN, reconnect);
  }

  // A cut connection can stay silent for minutes, so a quiet one is asked to repeat the game.
  function probe() {
    if (socket.readyState !== WebSocket.OPEN) return;
    socket.send("?");
    after(PROBE_EVERY, reconnect);
  }

  function hangUp() {
    clearTimeout(timer);
    socket.onclose = socket.onmessage = null;
    socket.close();
  }

  function reconnect() {
    hangUp();
    onLost?.();
    after(Math.min(200 * 2 ** failures++, LONGEST_RETRY) * (0.5 + Math.random()), connect);
  }

  connect();
  document.addEventListener("visibilitychange", probe);
  return () => {
    document.removeEventListener("visibilitychange", probe);
    hangUp();
  };
}
