// What the start screen asks, remembered for the next game.
import { createGame, seekGame } from "../../backend/games";
import { identify } from "../../backend/identity";
import { hasServer } from "../../backend/reach";
import type { NewGame, NewOpponent, Rules, TimeControl } from "../../backend/types";
import { between, isText, oneOf, stored } from "../../browser/stored";
import { openGame, openOnceMade, seriesGame } from "../game/open";
import { LEVELS } from "../game/terms";

export type Mode = "computer" | "local" | "friend" | "pairing";
export const modes: Mode[] = hasServer ? ["computer", "local", "friend", "pairing"] : ["computer", "local"];
export const ruleSets = ["standard", "most-boards", "open-boards", "classic"] as const;
export const choices = ["random", "x", "o"] as const;
/** A preset is minutes, and the seconds added by each move. */
const clocks = ["none", "1+1", "3+2", "5+3", "10+5", "custom"] as const;
/** Only a friend can be given days for each move. */
const friendsClocks = [...clocks, "days"] as const;
export type ClockChoice = (typeof friendsClocks)[number];
export const MOST_DAYS = 14;
export const MOST_MINUTES = 180;
export const MOST_INCREMENT = 180;

export const mode = stored("opponent", "computer", oneOf(modes));
export const rules = stored("rules", "standard", oneOf(ruleSets));
export const ownName = stored("name", "", isText);
export const secondName = stored("secondName", "", isText);
export const mark = stored("mark", "random", oneOf(choices));
export const first = stored("first", "random", oneOf(choices));
export const minutes = stored("minutes", 15, between(0, MOST_MINUTES));
export const increment = stored("increment", 10, between(0, MOST_INCREMENT));
export const days = stored("days", 3, between(1, MOST_DAYS));

const levels = oneOf(LEVELS);
const ultimateLevel = stored("level", 3, levels);
const classicLevel = stored("classicLevel", 10, levels);
export const levelFor = (played: Rules) => (played === "classic" ? classicLevel : ultimateLevel);

/** Has the start screen offer an opponent who was chosen elsewhere, and so their score. */
export function rememberOpponent(played: Rules, { level }: NewOpponent) {
  mode.value = level ? "computer" : "local";
  if (level) levelFor(played).value = level;
}

// Strangers meet sooner when they start from the same clock; friends seldom want one.
const localClock = stored("clock", "none", oneOf(clocks));
const clockOfMode: Record<Mode, { value: ClockChoice }> = {
  computer: stored("computerClock", "none", oneOf(clocks)),
  local: localClock,
  friend: stored("friendClock", localClock.peek(), oneOf(friendsClocks)),
  pairing: stored("pairingClock", "5+3", oneOf(clocks)),
};
export const clockChoice = () => clockOfMode[mode.value];
export const clockChoices = () => (mode.value === "friend" ? friendsClocks : clocks);

function chosenClock(): TimeControl | undefined {
  const choice = clockChoice().value;
  if (choice === "none" || choice === "days") return undefined;

  const [each = 0, added = 0] = choice === "custom" ? [minutes.value, increment.value] : choice.split("+").map(Number);
  return { seconds: Math.round(each * 60), increment: added };
}

/** Starts the game that the start screen describes. */
export async function startGame() {
  const terms = {
    rules: rules.value,
    clock: chosenClock(),
    days: clockChoice().value === "days" ? days.value : undefined,
  };
  const marks = { mark: mark.value, first: first.value };

  switch (mode.value) {
    case "computer":
      return playComputer({ ...terms, ...marks });
    case "local":
      return playOffline({ ...terms, ...marks, opponent: "local" });
    case "friend":
      return openOnceMade(createGame({ ...terms, ...marks, opponent: "friend" }, ownName.value.trim()));
    case "pairing":
      // A stranger may be waiting, so this game opens wherever the player has gone meanwhile.
      await identify(ownName.value.trim());
      return openGame(await seekGame(terms));
  }
}

/** Starts a game against the computer, at the level that was chosen last. */
export function playComputer(game: Omit<NewGame, "opponent"> & { rules: Rules }, { replace = false } = {}) {
  return playOffline({ ...game, opponent: "computer", level: levelFor(game.rules).value }, { replace });
}

/** Starts a game of Ultimate against a level, which the start screen then offers too. */
export function playOpponent(level: number, terms: Omit<NewGame, "opponent"> = {}, { replace = false } = {}) {
  rememberOpponent("standard", { opponent: "computer", level });
  return playComputer({ rules: "standard", mark: mark.value, first: first.value, ...terms }, { replace });
}

function playOffline(game: NewGame, { replace = false } = {}) {
  // Both names go along even against the computer, whose seat a person may take.
  const names = [ownName.value, secondName.value];
  const follows = game.position ? undefined : seriesGame.value || undefined;

  return openOnceMade(createGame({ ...game, names, follows }), { replace });
}
