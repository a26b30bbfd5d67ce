import type { Pasted, Spelling } from "../backend/types";
import { statusText } from "./game";
import { count, rulesName } from "./terms";

const spellings: Record<Spelling, string> = {
  record: "Record: 5-3",
  algebraic: "Algebraic: f6",
  letters: "Letters: ec",
  compass: "Compass: C/NE",
  codingame: "CodinGame: 3 5",
  index: "Index: X38",
};

const results = { x: "X won", o: "O won", draw: "a draw" };
const isGame = ({ study }: Pasted) => Boolean(study.moves?.length);

export const pasteText = {
  title: "Paste anything",
  intro: "A game or a position from any site or program, spelled any way. Or drop a file here, up to 1\u00a0MB.",
  box: "A game or a position",
  example: "1. 5-5 5-1 2. 1-4 4-7\n\ne5 d6 a8 a4\n\nC/C C/NW NW/W W/SW",
  spelling: "Spelling",
  anySpelling: "Work it out",
  spellings,
  anyRules: "As the text says",
  file: "Choose a file",
  read: "Read it",
  tooLarge: "That is over 1 MB. Take a part of it, or use the command “ninefold convert”.",
  ambiguous: (readings: string) => `${readings} Choose the spelling above.`,
  unread: (file?: string) => `${file ? `“${file}”` : "That"} could not be read`,
  found: (games: Pasted[], file?: string) =>
    `Found ${count(games.length, games.some(isGame) ? "game" : "position")}${file ? ` in “${file}”` : ""}`,
  name: (game: Pasted) =>
    game.x || game.o ? statusText.versus(game.x ?? "X", game.o ?? "O") : isGame(game) ? "A game" : "A position",
  facts: ({ study: { rules, moves }, result }: Pasted) =>
    [rulesName[rules ?? "standard"], moves?.length && count(moves.length, "move"), result && results[result]]
      .filter(Boolean)
      .join(" · "),
};
