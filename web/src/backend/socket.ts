import { getGame } from "./games";
import type { Game } from "./types";

const CONNECT_WITHIN = 15_000;
const PROBE_EVERY = 4000;
const FIRST_RETRY = 200;
const LONGEST_RETRY = 2000;

/** Reports the game now and on every change, reconnecting for as long as it takes. Returns the way to stop. */
export function watchGame(id: string, onGame: (game: Game) => void, onLost?: () => void): () => void {
  let socket: WebSocket;
  let timer: number;
  let failures = 0;
  let stopped = false;

  function after(delay: number, action: () => void) {
    clearTimeout(timer);
    timer = window.setTimeout(action, delay);
  }

  function connect() {
    socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/games/${encodeURIComponent(id)}/ws`);
    socket.onclose = reconnect;
    socket.onmessage = (message) => {
      failures = 0;
      after(PROBE_EVERY, probe);
      onGame(JSON.parse(message.data));
    };
    after(CONNECT_WITHIN, reconnect);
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
    retryLater();
  }

  function retryLater() {
    const delay = Math.min(FIRST_RETRY * 2 ** failures++, LONGEST_RETRY);
    const jitter = 0.5 + Math.random();
    after(delay * jitter, connectIfServerAnswers);
  }

  // Firefox delays a WebSocket by up to a minute after others have failed, so none is opened in vain.
  async function connectIfServerAnswers() {
    const game = await getGame(id).catch(() => null);
    if (stopped) return;

    if (game) connect();
    else retryLater();
  }

  connect();
  document.addEventListener("visibilitychange", probe);
  return () => {
    stopped = true;
    document.removeEventListener("visibilitychange", probe);
    hangUp();
  };
}
