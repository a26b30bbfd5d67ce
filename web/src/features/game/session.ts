import { batch, computed, effect, signal } from "@preact/signals";
import { type Command, getGame, sendCommand, sendMove } from "../../backend/games";
import { me } from "../../backend/identity";
import { asProblem, type Problem } from "../../backend/problem";
import { watchGame } from "../../backend/socket";
import { serverNow } from "../../backend/time";
import type { Effect, Game } from "../../backend/types";
import { other } from "../../board/frame";
import { navigate } from "../../browser/navigation";
import { openGame, rememberGame, takeOpened, unfinishedGame } from "../../parts/game/open";
import { isComputer, isSeated } from "../../parts/game/seats";
import { type UnsentMove, withMove } from "./unsentMove";

/** The computer's mark waits this long, so that the eye can follow. The server's clocks allow for it. */
const COMPUTER_PAUSE = 500;
const RESEND_AFTER = 1000;

/** What most parts of the game screen are given. */
export interface GameProps {
  session: GameSession;
  game: Game;
}

/** Keeps one game up to date while it is on screen, and sends the player's commands, whoever the opponent is. */
export class GameSession {
  readonly tossing = signal(false);
  readonly connected = signal(true);
  /** Why the game could not be loaded. */
  readonly problem = signal<Problem | null>(null);
  readonly unsentMove = signal<UnsentMove | null>(null);

  /** The server's game as it is on screen. It lags behind `newest` while a move of the computer is held back. */
  private readonly shown = signal<Game | null>(null);
  private newest: Game | undefined;

  /** The game to draw. */
  readonly game = computed(() => {
    const [shown, move] = [this.shown.value, this.unsentMove.value];
    return shown && move ? withMove(shown, move) : shown;
  });

  private isOpen = true;
  private commandsUnderWay = 0;
  private moveAnswered: Promise<unknown> = Promise.resolve();
  private pauseTimer: number | undefined;
  private readonly stopWatching: () => void;

  constructor(private readonly id: string) {
    this.pauseComputer();

    const opened = takeOpened(id);
    if (opened) this.receive(opened);
    else this.load();

    this.stopWatching = this.watch();
  }

  close() {
    this.isOpen = false;
    this.stopWatching();
  }

  async load() {
    this.problem.value = null;
    try {
      this.receive(await getGame(this.id));
    } catch (error) {
      const problem = asProblem(error);
      this.problem.value = problem;
      if (problem.code === "not_found") this.forget();
    }
  }

  /** Shows a move at once, and sends it until the server answers: a move sent twice counts once. */
  play(option: Effect): Promise<void> {
    const move = { ply: this.shown.peek()?.moves.length ?? 0, effect: option, at: serverNow() };
    this.unsentMove.value = move;
    this.pauseComputer();

    const sent = this.sendUntilAnswered(move);
    this.moveAnswered = sent.catch(() => {});
    return sent;
  }

  /** Resolves once the player's last move has been answered. */
  settled(): Promise<unknown> {
    return this.moveAnswered;
  }

  post(command: Command): Promise<void> {
    return this.send((id) => sendCommand(id, command));
  }

  /** Sends a command after the player's last move. If they leave before that has gone through, it is dropped. */
  async send(command: (id: string) => Promise<Game>) {
    this.commandsUnderWay++;
    try {
      await this.moveAnswered;
      if (this.isOpen) this.takeAnswer(await command(this.id));
    } finally {
      this.commandsUnderWay--;
      this.pauseComputer();
    }
  }

  endToss() {
    this.tossing.value = false;
    this.pauseComputer();
  }

  private watch(): () => void {
    // A socket learns who is there when it opens, so a new identity needs a new socket.
    const identity = computed(() => me.value?.name);
    const exists = computed(() => this.problem.value?.code !== "not_found");

    const onGame = (game: Game) => {
      this.connected.value = true;
      this.receive(game);
    };
    const onLost = () => {
      this.connected.value = false;
    };

    return effect(() => {
      identity.value;
      if (exists.value) return watchGame(this.id, onGame, onLost);
    });
  }

  /** Leads back to the start from a remembered game that this server does not have. */
  private forget() {
    if (!this.isOpen || unfinishedGame.peek() !== this.id) return;
    unfinishedGame.value = "";
    navigate("/", { replace: true });
  }

  private async sendUntilAnswered(move: UnsentMove) {
    while (this.isOpen && this.unsentMove.peek() === move) {
      try {
        return this.receive(await sendMove(this.id, { ply: move.ply, move: move.effect.move }));
      } catch (error) {
        const problem = asProblem(error);
        if (!problem.passing) {
          if (this.unsentMove.peek() === move) this.unsentMove.value = null;
          throw problem;
        }
      }

      this.connected.value = false;
      await new Promise((resolve) => setTimeout(resolve, RESEND_AFTER));
    }
  }

  /** The answer to a rematch or a pairing is another game. */
  private takeAnswer(game: Game) {
    if (game.id === this.id) return this.receive(game);
    if (this.isOpen) openGame(game, { replace: true });
    this.isOpen = false;
  }

  private receive(game: Game) {
    if (!this.isOpen) return;

    const { newest } = this;
    if (game.next && newest && !newest.next) {
      // The player who asked for the next game gets it as their answer.
      if (this.commandsUnderWay === 0) this.follow(game.next);
      return;
    }

    if (!newest || game.version >= newest.version) this.newest = game;
    this.show(game);
  }

  private async follow(nextId: string) {
    // After a failure, the socket repeats the game within seconds and this is tried again.
    const next = await getGame(nextId).catch(() => null);
    if (next) this.takeAnswer(next);
  }

  private show(game: Game) {
    const shown = this.shown.peek();
    if (shown && (game.version < shown.version || this.holdsBack(shown, game))) return;

    batch(() => {
      const hasMovedOn = game.moves.length !== this.unsentMove.peek()?.ply || game.status === "over";
      if (hasMovedOn) this.unsentMove.value = null;
      if (shown?.status !== "playing" && opensWithToss(game)) this.tossing.value = true;
      rememberGame(game);
      this.shown.value = game;
    });
  }

  /** A move of the computer waits for the toss, for its pause, and for a command, which may take it back. */
  private holdsBack(shown: Game, game: Game): boolean {
    const computerHasMoved = game.moves.length > shown.moves.length && isComputer(game, other(game.turn));
    return computerHasMoved && (this.tossing.peek() || this.pauseTimer !== undefined || this.commandsUnderWay > 0);
  }

  private pauseComputer() {
    clearTimeout(this.pauseTimer);
    this.pauseTimer = window.setTimeout(() => {
      this.pauseTimer = undefined;
      if (this.isOpen && this.newest) this.show(this.newest);
    }, COMPUTER_PAUSE);
  }
}

function opensWithToss(game: Game): boolean {
  const seenBefore = unfinishedGame.peek() === game.id;
  const isFresh = game.status === "playing" && game.moves.length === 0;
  return isFresh && isSeated(game) && !seenBefore && (game.tossed.mark || game.tossed.first);
}
