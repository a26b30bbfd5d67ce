import type { Game } from "../../backend/types";
import { navigate } from "../../browser/navigation";
import { isText, stored } from "../../browser/stored";
import { isSeated } from "./seats";

/** The id of the unfinished game that this browser last sat at, or nothing. */
export const unfinishedGame = stored("unfinishedGame", "", isText);

/** Notes a game that is on screen, for the next visit to the start screen. */
export function rememberGame(game: Game) {
  if (game.status === "playing" && isSeated(game)) unfinishedGame.value = game.id;
  else if (unfinishedGame.peek() === game.id) unfinishedGame.value = "";
}

let opened: Game | undefined;

/** Goes to a game that the server has just sent, which is then on screen without another request. */
export function openGame(game: Game, { replace = false } = {}) {
  opened = game;
  navigate(`/game/${game.id}`, { replace });
}

/** The game that `openGame` was given, once. */
export function takeOpened(id: string): Game | undefined {
  const game = opened;
  opened = undefined;
  return game?.id === id ? game : undefined;
}

/** Takes a visitor who left in mid-game from the start screen's address to their game's. */
export function returnToGame() {
  if (location.pathname === "/" && unfinishedGame.value) {
    navigate(`/game/${encodeURIComponent(unfinishedGame.value)}`);
  }
}
