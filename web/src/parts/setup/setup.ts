// What the start screen asks, remembered for the next game.
import { createGame, seekGame } from "../../backend/games";
import { identify } from "../../backend/identity";
import type { NewGame, Rules, TimeControl } from "../../backend/types";
import { between, isText, oneOf, stored } from "../../browser/stored";
import { openGame, seriesGame } from "../game/open";
import { LEVELS } from "../game/terms";

export const modes = ["computer", "local", "friend", "pairing"] as const;
export type Mode = (typeof modes)[number];
export const ruleSets = ["standard", "most-boards", "open-boards", "classic"] as const;
export const choices = ["random", "x", "o"] as const;
/** A preset is minutes, and the seconds added by each move. */
export const clocks = ["none", "1+1", "3+2", "5+3", "10+5", "custom"] as const;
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

const levels = oneOf(LEVELS);
const ultimateLevel = stored("level", 3, levels);
const classicLevel = stored("classicLevel", 10, levels);
export const levelFor = (played: Rules) => (played === "classic" ? classicLevel : ultimateLevel);

// Strangers meet sooner when they start from the same clock; friends seldom want one.
const friendlyClock = stored("clock", "none", oneOf(clocks));
const clockOfMode = {
  computer: stored("computerClock", "none", oneOf(clocks)),
  local: friendlyClock,
  friend: friendlyClock,
  pairing: stored("pairingClock", "5+3", oneOf(clocks)),
};
export const clockChoice = () => clockOfMode[mode.value];

function chosenClock(): TimeControl | undefined {
  const choice = clockChoice().value;
  if (choice === "none") return undefined;

  const [each = 0, added = 0] = choice === "custom" ? [minutes.value, increment.value] : choice.split("+").map(Number);
  return { seconds: Math.round(each * 60), increment: added };
}

/** Starts the game that the start screen describes. */
export async function startGame() {
  const terms = { rules: rules.value, clock: chosenClock() };
  const marks = { mark: mark.value, first: first.value };

  switch (mode.value) {
    case "computer":
      return playComputer({ ...terms, ...marks });
    case "local":
      return playOffline({ ...terms, ...marks, opponent: "local" });
    case "friend":
      await identify(ownName.value.trim());
      return openGame(await createGame({ ...terms, ...marks, opponent: "friend" }));
    case "pairing":
      await identify(ownName.value.trim());
      return openGame(await seekGame(terms));
  }
}

/** Starts a game against the computer, at the level that was chosen last. */
export function playComputer(game: Omit<NewGame, "opponent"> & { rules: Rules }, { replace = false } = {}) {
  return playOffline({ ...game, opponent: "computer", level: levelFor(game.rules).value }, { replace });
}

async function playOffline(game: NewGame, { replace = false } = {}) {
  // Both names go along even against the computer, whose seat a person may take.
  const names = [ownName.value, secondName.value];
  const follows = game.position ? undefined : seriesGame.value;

  await identify();
  openGame(await createGame({ ...game, names, follows }), { replace });
}
