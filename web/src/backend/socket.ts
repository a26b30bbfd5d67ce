const CONNECT_WITHIN = 15_000;
const ANSWER_WITHIN = 4000;
const FIRST_RETRY = 200;
const LONGEST_RETRY = 2000;

/** Something of which the server sends the whole: on connecting, on every change, and in answer to any text. */
interface Feed<State> {
  path: string;
  /** Milliseconds of silence after which the connection is tested. */
  probeEvery: number;
  /** A plain request that must succeed before the socket is opened again. */
  check: () => Promise<unknown>;
  onState: (state: State) => void;
  onLost?: () => void;
}

/** Reports a feed's state now and on every change, reconnecting for as long as it takes. Returns the way to stop. */
export function watch<State>({ path, probeEvery, check, onState, onLost }: Feed<State>): () => void {
  let socket: WebSocket;
  let timer: number;
  let failures = 0;
  let stopped = false;

  function after(delay: number, action: () => void) {
    clearTimeout(timer);
    timer = window.setTimeout(action, delay);
  }

  function connect() {
    socket = new WebSocket(location.origin.replace("http", "ws") + path);
    socket.onclose = reconnect;
    socket.onmessage = (message) => {
      failures = 0;
      after(probeEvery, probe);
      onState(JSON.parse(message.data));
    };
    after(CONNECT_WITHIN, reconnect);
  }

  // A cut connection can stay silent for minutes, so a quiet one is asked to repeat its state.
  function probe() {
    if (socket.readyState !== WebSocket.OPEN) return;
    socket.send("?");
    after(ANSWER_WITHIN, reconnect);
  }

  function hangUp() {
    clearTimeout(timer);
    socket.onclose = socket.onmessage = null;
    socket.close();
  }

  function reconnect() {
    hangUp();
    retryLater();
    onLost?.();
  }

  function retryLater() {
    const delay = Math.min(FIRST_RETRY * 2 ** failures++, LONGEST_RETRY);
    const jitter = 0.5 + Math.random();
    after(delay * jitter, connectIfServerAnswers);
  }

  // Firefox delays a WebSocket by up to a minute after others have failed, so none is opened in vain.
  async function connectIfServerAnswers() {
    try {
      await check();
      if (!stopped) connect();
    } catch {
      if (!stopped) retryLater();
    }
  }

  connect();
  document.addEventListener("visibilitychange", probe);
  return () => {
    stopped = true;
    document.removeEventListener("visibilitychange", probe);
    hangUp();
  };
}
