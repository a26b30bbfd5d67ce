import { batch, computed, signal } from "@preact/signals";
import { type Command, getGame, sendCommand } from "../../backend/games";
import { asProblem, type Problem } from "../../backend/problem";
import type { Effect, Game } from "../../backend/types";
import { other } from "../../board/frame";
import { navigate } from "../../browser/navigation";
import { openGame, rememberGame, takeOpened, takeReturn, unfinishedGame } from "../../parts/game/open";
import { isComputer, isSeated } from "../../parts/game/seats";
import { noteInPlay } from "../../parts/player/help";
import { levelAtStake } from "../../parts/player/wins";
import { ComputerPause } from "./computerPause";
import { Connection } from "./connection";
import { MoveSender } from "./moveSender";
import { withMove } from "./pendingMove";

/** What most parts of the game screen are given. */
export interface GameProps {
  session: GameSession;
  game: Game;
}

/** Keeps one game up to date while it is on screen, and sends the player's commands, whoever the opponent is. */
export class GameSession {
  readonly tossing = signal(false);
  /** Why the game could not be loaded. */
  readonly problem = signal<Problem | null>(null);
  readonly moves: MoveSender;
  readonly connection: Connection;

  /** The stored game as it is on screen. It lags behind `newest` while a move of the computer is held back. */
  readonly shown = signal<Game | null>(null);
  private newest: Game | undefined;

  /** The game to draw. */
  readonly game = computed(() => {
    const shown = this.shown.value;
    const move = this.moves.pending.value;
    return shown && move ? withMove(shown, move) : shown;
  });

  /** Whether the server is out of reach, or keeps a move waiting. */
  readonly isCut = computed(() => this.connection.isCut.value || this.moves.obstacle.value !== null);

  private isOpen = true;
  private commandsUnderWay = 0;
  private moveAnswered: Promise<unknown> = Promise.resolve();
  private commandAnswered: Promise<unknown> = Promise.resolve();
  private readonly computerPause = new ComputerPause(() => this.showHeldBackMove());

  constructor(private readonly id: string) {
    this.moves = new MoveSender(id, (game) => this.receiveAnswer(game));
    this.computerPause.restart();

    const opened = takeOpened(id);
    if (opened) this.receive(opened);
    else this.load();

    const exists = computed(() => this.problem.value?.code !== "not_found");
    this.connection = new Connection(
      id,
      opened,
      exists,
      (game) => this.receive(game),
      () => this.load(),
    );
  }

  close() {
    this.isOpen = false;
    this.moves.clear();
    this.connection.close();
  }

  async load() {
    const isReturn = takeReturn(this.id);
    this.problem.value = null;
    try {
      this.receiveAnswer(await getGame(this.id));
    } catch (error) {
      const problem = asProblem(error);
      this.problem.value = problem;
      if (problem.code === "not_found") this.forget();
      // With no network, an online game must not stand between the player and all that still works.
      if (problem.isTemporary && isReturn && this.isOpen) navigate("/", { replace: true });
    }
  }

  /** Shows a move at once, and sends it. */
  play(option: Effect): Promise<void> {
    this.computerPause.restart();

    const sent = this.moves.send(this.shown.peek(), option);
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

  endToss() {
    this.tossing.value = false;
    this.computerPause.restart();
  }

  /** Leads back to the start from a remembered game that this server does not have. */
  private forget() {
    if (!this.isOpen || unfinishedGame.peek() !== this.id) return;
    unfinishedGame.value = "";

    // One that goes before the player's eyes says so.
    if (!this.shown.peek()) navigate("/", { replace: true });
  }

  private async sendInOrder(command: (id: string) => Promise<Game>) {
    this.commandsUnderWay++;
    try {
      await Promise.all([this.moveAnswered, this.commandAnswered]);
      if (this.isOpen) this.receiveAnswer(await command(this.id));
    } finally {
      this.commandsUnderWay--;
      this.computerPause.restart();
    }
  }

  /** Who is connected changes within a version, and only the socket tells that in order. So an answer must be newer. */
  private receiveAnswer(game: Game) {
    const isKnown = game.id === this.id && game.version === this.newest?.version;
    if (!isKnown) this.receive(game);
  }

  /** Takes a game from an answer or from the socket. They may come in any order. */
  private receive(game: Game) {
    if (!this.isOpen) return;
    if (game.id !== this.id) return this.moveTo(game);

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

  /** A rematch takes the place of this game, and a pairing that of a seek. */
  private moveTo(game: Game) {
    this.isOpen = false;
    openGame(game, { replace: true });
  }

  private async follow(nextId: string) {
    // After a failure, the socket repeats the game within seconds and this is tried again.
    const next = await getGame(nextId).catch(() => null);
    if (next) this.receive(next);
  }

  private show(game: Game) {
    const shown = this.shown.peek();
    if (shown && (game.version < shown.version || this.holdsBack(shown, game))) return;

    batch(() => {
      const hasMovedOn = game.moves.length !== this.moves.pending.peek()?.ply || game.status === "over";
      if (hasMovedOn) this.moves.clear();
      if (shown?.status !== "playing" && opensWithToss(game)) this.tossing.value = true;
      rememberGame(game);
      if (game.status === "playing" && levelAtStake(game)) noteInPlay(game);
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
