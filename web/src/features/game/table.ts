import { batch, computed, effect, signal } from "@preact/signals";
import { serverNow } from "../../backend/client";
import { type Command, getGame, sendCommand, sendMove } from "../../backend/games";
import { me } from "../../backend/identity";
import { Problem } from "../../backend/problem";
import { watchGame } from "../../backend/socket";
import type { Effect, Game } from "../../backend/types";
import { other } from "../../board/frame";
import { navigate } from "../../browser/navigation";
import { openGame, takeOpened, unfinishedGame } from "../../parts/game/open";

/** The computer's mark waits this long, so that the eye can follow. */
const COMPUTER_PAUSE = 500;
const RESEND_AFTER = 1000;

export type Table = ReturnType<typeof sitAt>;

/** Keeps one game up to date, and sends the player's commands. Local, computer and online games are all the same here. */
export function sitAt(id: string) {
  const confirmed = signal<Game | null>(null);
  /** The player's move, shown before the server has confirmed it. */
  const pending = signal<{ ply: number; effect: Effect; at: number } | null>(null);
  const tossing = signal(false);
  const connected = signal(true);
  const missing = signal<Problem | null>(null);

  let latest: Game | undefined;
  let present = true;
  let commands = 0;
  let sending: Promise<unknown> = Promise.resolve();
  let pauseEnds = 0;
  let pauseTimer: number | undefined;

  function receive(game: Game) {
    if (!present || (latest && game.version < latest.version)) return;
    if (game.next && latest && !latest.next) {
      // The player who asked for the next game gets it as their answer.
      if (commands === 0) follow(game.next);
      return;
    }
    latest = game;
    show();
  }

  // A computer's move is also kept back during a command, which may take it back or leave the game.
  function show() {
    clearTimeout(pauseTimer);
    const [shown, game] = [confirmed.peek(), latest];
    if (!game || !present) return;
    if (shown && game.moves.length > shown.moves.length && game.players[other(game.turn)]?.level) {
      if (commands > 0 || tossing.peek()) return;
      const left = pauseEnds - performance.now();
      if (left > 0) {
        pauseTimer = window.setTimeout(show, left);
        return;
      }
    }
    batch(() => {
      if (game.moves.length !== pending.peek()?.ply || game.status === "over") pending.value = null;
      if (shown?.status !== "playing" && opensWithToss(game)) tossing.value = true;
      if (game.status === "playing" && game.you.length > 0) unfinishedGame.value = id;
      else if (unfinishedGame.peek() === id) unfinishedGame.value = "";
      confirmed.value = game;
    });
  }

  function pause() {
    pauseEnds = performance.now() + COMPUTER_PAUSE;
  }

  function endToss() {
    tossing.value = false;
    pause();
    show();
  }

  async function follow(next: string) {
    const game = await getGame(next).catch(() => null);
    if (game) arrive(game);
  }

  /** Takes an answer, which for a rematch or a pairing is another game. */
  function arrive(game: Game) {
    if (game.id === id) return receive(game);
    if (present) openGame(game, { replace: true });
    present = false;
  }

  async function command(send: (id: string) => Promise<Game>) {
    commands++;
    try {
      await sending;
      arrive(await send(id));
    } finally {
      commands--;
      show();
    }
  }

  /** Shows a move at once, and sends it until the server answers: a move sent twice counts once. */
  function play(option: Effect): Promise<void> {
    const move = { ply: confirmed.peek()?.moves.length ?? 0, effect: option, at: serverNow() };
    pending.value = move;
    pause();
    async function send() {
      while (present && pending.peek() === move) {
        try {
          return receive(await sendMove(id, { ply: move.ply, move: option.move }));
        } catch (error) {
          if (!(error instanceof Problem && error.passing)) {
            if (pending.peek() === move) pending.value = null;
            throw error;
          }
          connected.value = false;
          await new Promise((resolve) => setTimeout(resolve, RESEND_AFTER));
        }
      }
    }
    const sent = send();
    sending = sent.catch(() => {});
    return sent;
  }

  async function load() {
    try {
      receive(await getGame(id));
    } catch (error) {
      if (!(error instanceof Problem) || error.passing) return;
      missing.value = error;
      if (!present || unfinishedGame.peek() !== id) return;
      // The browser remembered a game that this server does not have.
      unfinishedGame.value = "";
      navigate("/", { replace: true });
    }
  }

  function pushed(game: Game) {
    connected.value = true;
    receive(game);
  }

  const opened = takeOpened(id);
  pause();
  if (opened) receive(opened);
  else load();

  // A socket learns who is there when it opens, so a new identity needs a new socket.
  const identity = computed(() => me.value?.name);
  const stopWatching = effect(() => {
    identity.value;
    if (!missing.value) return watchGame(id, pushed, () => (connected.value = false));
  });

  return {
    game: computed(() =>
      confirmed.value && pending.value ? withMove(confirmed.value, pending.value) : confirmed.value,
    ),
    tossing,
    connected,
    missing,
    endToss,
    play,
    command,
    post: (name: Command) => command((id) => sendCommand(id, name)),
    /** Resolves once the player's last move has been answered. */
    settled: () => sending,
    leave() {
      present = false;
      stopWatching();
    },
  };
}

function opensWithToss(game: Game): boolean {
  const seenBefore = unfinishedGame.peek() === game.id;
  const fresh = game.status === "playing" && game.moves.length === 0 && game.you.length > 0;
  return fresh && !seenBefore && (game.tossed.mark || game.tossed.first);
}

/** The game as it will be after a move, as far as the page can tell. */
function withMove(game: Game, { effect, at }: { effect: Effect; at: number }): Game {
  const { clock, turn } = game;
  return {
    ...game,
    moves: [...game.moves, effect.move],
    history: [...game.history, effect],
    turn: other(turn),
    legal: [],
    options: [],
    clock: clock?.running_since
      ? { ...clock, [turn]: clock[turn] - (at - clock.running_since), running_since: null }
      : clock,
    abort_at: null,
    claim_at: null,
  };
}
