import { batch, computed, effect, signal } from "@preact/signals";
import { type Command, getGame, sendCommand, sendMove } from "../../backend/games";
import { me } from "../../backend/identity";
import { asProblem, type Problem } from "../../backend/problem";
import { watchGame } from "../../backend/socket";
import { serverNow } from "../../backend/time";
import type { Effect, Game, Mark } from "../../backend/types";
import { other } from "../../board/frame";
import { navigate } from "../../browser/navigation";
import { openGame, rememberGame, takeOpened, unfinishedGame } from "../../parts/game/open";
import { forfeiter, isComputer, isSeated } from "../../parts/game/seats";
import { ComputerPause } from "./computerPause";
import { type PendingMove, withMove } from "./pendingMove";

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
  readonly pendingMove = signal<PendingMove | null>(null);

  /** The server's game as it is on screen. It lags behind `newest` while a move of the computer is held back. */
  private readonly shown = signal<Game | null>(null);
  private newest: Game | undefined;

  /** The game to draw. */
  readonly game = computed(() => {
    const shown = this.shown.value;
    const move = this.pendingMove.value;
    return shown && move ? withMove(shown, move) : shown;
  });

  private isOpen = true;
  private commandsUnderWay = 0;
  private moveAnswered: Promise<unknown> = Promise.resolve();
  private commandAnswered: Promise<unknown> = Promise.resolve();
  private readonly computerPause = new ComputerPause(() => this.showHeldBackMove());
  private readonly stopWatching: () => void;

  constructor(private readonly id: string) {
    this.computerPause.restart();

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
    this.pendingMove.value = move;
    this.computerPause.restart();

    const sent = this.sendUntilAnswered(move);
    this.moveAnswered = sent.catch(() => {});
    return sent;
  }

  /** Resolves once the player's last move has been answered. */
  settled(): Promise<unknown> {
    return this.moveAnswered;
  }

  /** `send`, for a command that needs only its name. */
  post(command: Command): Promise<void> {
    return this.send((id) => sendCommand(id, command));
  }

  /** Sends a command after the player's earlier moves and commands. If they leave before then, it is dropped. */
  send(command: (id: string) => Promise<Game>): Promise<void> {
    const sent = this.sendInOrder(command);
    this.commandAnswered = sent.catch(() => {});
    return sent;
  }

  /** Gives up for a mark, unless a take-back that was sent first has made it the other person's turn. */
  forfeit(loser: Mark): Promise<void> {
    return this.send(async (id) => {
      const game = this.shown.peek();
      return game && forfeiter(game) !== loser ? game : sendCommand(id, "forfeit");
    });
  }

  endToss() {
    this.tossing.value = false;
    this.computerPause.restart();
  }

  private watch(): () => void {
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
      // A socket learns who is there when it opens. Reading the identity makes a new one open a new socket.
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

  private async sendInOrder(command: (id: string) => Promise<Game>) {
    this.commandsUnderWay++;
    try {
      await Promise.all([this.moveAnswered, this.commandAnswered]);
      if (this.isOpen) this.receiveOrOpen(await command(this.id));
    } finally {
      this.commandsUnderWay--;
      this.computerPause.restart();
    }
  }

  private async sendUntilAnswered(move: PendingMove) {
    while (this.isOpen && this.pendingMove.peek() === move) {
      try {
        return this.receive(await sendMove(this.id, { ply: move.ply, move: move.effect.move }));
      } catch (error) {
        const problem = asProblem(error);
        if (!problem.isTemporary) {
          if (this.pendingMove.peek() === move) this.pendingMove.value = null;
          throw problem;
        }
      }

      this.connected.value = false;
      await new Promise((resolve) => setTimeout(resolve, RESEND_AFTER));
    }
  }

  /** The answer to a rematch or a pairing is another game. */
  private receiveOrOpen(game: Game) {
    if (game.id === this.id) return this.receive(game);
    if (this.isOpen) openGame(game, { replace: true });
    this.isOpen = false;
  }

  /** Takes a state of this game, from an answer or from the socket. They may come in any order. */
  private receive(game: Game) {
    if (!this.isOpen) return;

    const { newest } = this;
    const wasLatestOfSeries = newest?.next === null;
    if (game.next && wasLatestOfSeries) {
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
    if (next) this.receiveOrOpen(next);
  }

  private show(game: Game) {
    const shown = this.shown.peek();
    if (shown && (game.version < shown.version || this.holdsBack(shown, game))) return;

    batch(() => {
      const hasMovedOn = game.moves.length !== this.pendingMove.peek()?.ply || game.status === "over";
      if (hasMovedOn) this.pendingMove.value = null;
      if (shown?.status !== "playing" && opensWithToss(game)) this.tossing.value = true;
      rememberGame(game);
      this.shown.value = game;
    });
  }

  /** A move of the computer waits for the toss, for its pause, and for a command, which may take it back. */
  private holdsBack(shown: Game, game: Game): boolean {
    const computerHasMoved = game.moves.length > shown.moves.length && isComputer(game, other(game.turn));
    return computerHasMoved && (this.tossing.peek() || this.computerPause.isRunning || this.commandsUnderWay > 0);
  }

  private showHeldBackMove() {
    if (this.isOpen && this.newest) this.show(this.newest);
  }
}

function opensWithToss(game: Game): boolean {
  const seenBefore = unfinishedGame.peek() === game.id;
  const isFresh = game.status === "playing" && game.moves.length === 0;
  return isFresh && isSeated(game) && !seenBefore && (game.tossed.mark || game.tossed.first);
}
