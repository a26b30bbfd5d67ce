import type { Rules, TimeControl } from "../backend/types";

export const count = (number: number, noun: string) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export const rulesName: Record<Rules, string> = {
  standard: "Ultimate",
  "most-boards": "Most boards",
  "open-boards": "Open boards",
  classic: "Classic",
};

export const rulesSummary: Record<Rules, string> = {
  standard: "Win three small boards in a line.",
  "most-boards": "With no line, more boards wins.",
  "open-boards": "Won boards stay in play until full.",
  classic: "One board, three in a row.",
};

const levels = ["Duckling", "Rabbit", "Squirrel", "Otter", "Fox", "Owl", "Wolf", "Tiger", "Dragon", "Sphinx"];

export const levelNumber = (level: number) => `Level ${level}`;
export const levelName = (level: number) => levels[level - 1] ?? levelNumber(level);
export const levelTitle = (level: number) => `${levelName(level)}, level ${level}`;

/** Minutes, and the seconds added by each move: "5+3". */
export const timeControl = ({ seconds, increment = 0 }: TimeControl) =>
  `${Number((seconds / 60).toFixed(2))}+${increment}`;

/** What a game is played under: "Ultimate · 5+3 · rated". */
export const terms = (game: { rules: Rules; clock: TimeControl | null; rated: boolean }) =>
  [rulesName[game.rules], game.clock && timeControl(game.clock), game.rated && "rated"].filter(Boolean).join(" · ");

/** "04:12", with the hours in front once there are any. */
export function duration(seconds: number): string {
  const two = (number: number) => String(Math.floor(number)).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  return `${hours ? `${hours}:` : ""}${two((seconds / 60) % 60)}:${two(seconds % 60)}`;
}

/** "4:59", or "8.3" with tenths. */
export const clockFace = (milliseconds: number, tenths: boolean) =>
  tenths ? (Math.floor(milliseconds / 100) / 10).toFixed(1) : duration(milliseconds / 1000).replace(/^0/, "");
