import { onAccountLeaving } from "../../backend/identity";
import { serverNow } from "../../backend/time";
import type { Game } from "../../backend/types";
import { navigate, onNavigation, screenPath } from "../../browser/navigation";
import { between, isText, shared } from "../../browser/stored";
import { beganEmpty, isOnline, isSeated, levelOf } from "./seats";

/** The id of the unfinished game that this browser last sat at, or nothing. */
export const unfinishedGame = shared("unfinishedGame", "", isText);

/** The computer's level in that game, if it is one of Ultimate, or else 0. */
export const unfinishedLevel = shared("unfinishedLevel", 0, between(0, Infinity));

/** The id of the newest game at one screen or against the computer, whose scores the next such game keeps. */
export const seriesGame = shared("seriesGame", "", isText);
const seriesGameCreatedAt = shared("seriesGameCreatedAt", 0, between(0, Infinity));

/** Notes a game that is on screen, for the next visit to the start screen. A slow game waits under Today. */
export function rememberGame(game: Game) {
  if (game.status === "playing" && isSeated(game) && !game.days) unfinishedGame.value = game.id;
  else if (unfinishedGame.peek() === game.id) unfinishedGame.value = "";
  if (unfinishedGame.peek() === game.id) unfinishedLevel.value = (game.rules !== "classic" && levelOf(game)) || 0;

  // A date in the future is from a clock that has been set back since.
  const isNewer = game.created_at > seriesGameCreatedAt.peek() || seriesGameCreatedAt.peek() > serverNow();
  if (keepsScores(game) && isNewer) {
    seriesGame.value = game.id;
    seriesGameCreatedAt.value = game.created_at;
  }
}

/** A game from a set-up position is a series of its own: a win there says little. */
function keepsScores(game: Game): boolean {
  return isSeated(game) && !isOnline(game) && beganEmpty(game);
}

let opened: Game | undefined;

/** Goes to a game that has just been given, which is then on screen without another request. */
export function openGame(game: Game, { replace = false } = {}) {
  opened = game;
  navigate(`/game/${game.id}`, { replace });
}

/** Goes to a game that is being made, unless the player has gone to another screen meanwhile. */
export async function openOnceMade(making: Promise<Game>, { replace = false } = {}) {
  let hasLeft = false;
  const stopListening = onNavigation(() => (hasLeft = true));

  const game = await making.finally(stopListening);
  if (!hasLeft) openGame(game, { replace });
}

/** The game that `openGame` was given, once. */
export function takeOpened(id: string): Game | undefined {
  const game = opened;
  opened = undefined;
  return game?.id === id ? game : undefined;
}

let returnedTo: string | undefined;

/** Takes a visitor who left in mid-game from the start screen's address to their game's. */
export function returnToGame() {
  if (screenPath.value === "/" && unfinishedGame.value) {
    returnedTo = unfinishedGame.value;
    navigate(`/game/${encodeURIComponent(returnedTo)}`);
  }
}

/** Whether the visitor is at this game only by `returnToGame`. True once. */
export function takeReturn(id: string): boolean {
  const isReturn = returnedTo === id;
  returnedTo = undefined;
  return isReturn;
}

/** Takes each tab away from the game of an account that has signed out. Call it once. */
export function leaveGameWithAccount() {
  onAccountLeaving(() => {
    if (/^\/(game|review)\//.test(screenPath.peek())) navigate("/", { replace: true });
  });
}
