// What the start screen asks, remembered for the next game.
import { createGame, seekGame } from "../../backend/games";
import { identify } from "../../backend/identity";
import type { Rules, TimeControl } from "../../backend/types";
import { NINE } from "../../board/frame";
import { between, isText, oneOf, stored } from "../../browser/stored";
import { startText } from "../../strings/start";
import { openGame } from "../game/open";

export const modes = ["computer", "local", "friend", "pairing"] as const;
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

const levels = oneOf([...NINE, 10]);
const ultimateLevel = stored("level", 3, levels);
const classicLevel = stored("classicLevel", 10, levels);
export const levelFor = (played: Rules) => (played === "classic" ? classicLevel : ultimateLevel);

// Strangers meet sooner when they start from the same clock; friends seldom want one.
const friendlyClock = stored("clock", "none", oneOf(clocks));
const pairingClock = stored("pairingClock", "5+3", oneOf(clocks));
export const clockChoice = () => (mode.value === "pairing" ? pairingClock : friendlyClock);

function chosenClock(): TimeControl | undefined {
  const choice = clockChoice().value;
  if (choice === "none" || mode.value === "computer") return undefined;
  const [each = 0, added = 0] = choice === "custom" ? [minutes.value, increment.value] : choice.split("+").map(Number);
  return { seconds: Math.round(each * 60), increment: added };
}

export async function startGame() {
  const name = ownName.value.trim();
  const terms = { rules: rules.value, clock: chosenClock() };
  const opponent = mode.value;
  await identify(opponent === "friend" || opponent === "pairing" ? name : undefined);
  if (opponent === "pairing") return openGame(await seekGame(terms));

  const [one, two] = startText.players;
  const seats = {
    computer: { level: levelFor(rules.value).value, names: [name || startText.you] },
    local: { names: [name || one, secondName.value.trim() || two] },
    friend: {},
  }[opponent];
  openGame(await createGame({ ...terms, ...seats, opponent, mark: mark.value, first: first.value }));
}
