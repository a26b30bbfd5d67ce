import type { Part } from "../notation";
import type { Score } from "../score";

const hook = `
  A4 . F#4 A4 - D5 - A4 | F#4 - E4 F#4 D4 - . . | G4 . E4 G4 - C5 - G4 | B4 - A4 B4 G4 - . .`;

const runChords = "D | D | C | G | D | Bm | Em | A";
const run = `${hook} |
  A4 . F#4 A4 - D5 - E5 | F#5 - E5 D5 B4 - . B4 | G4 - B4 G4 E4 - F#4 G4 | A4 - - - E4 - . .`;

const goalChords = "D | D | C | G | F#m Bm | Em A | Bb C | D";
const goal = `${hook} |
  A4 . F#4 A4 B4 - D5 B4 | G4 . E4 G4 A4 - C#5 A4 | Bb4 - D5 Bb4 C5 - E5 C5 | D5 - - - . . . .`;

const climbChords = "G | A | F#m | Bm | Em | F#m | G | A";
const climb = `
  B4 - - D5 - - G5 - | E5 - - C#5 - - A4 - | A4 - - C#5 - - F#5 - | D5 - C#5 D5 B4 - . . |
  G4 - - B4 - - E5 - | A4 - - C#5 - - F#5 - | G5 - F#5 G5 D5 - B4 D5 | E5 - - - A5 - . .`;

const caveChords = "Bm | G | Em | F#m | Bm | G | C | A";
const cave = `
  F#5 . B5 . F#5 . D5 E5 | D5 . B4 . . . . . | E5 . G5 . E5 . B4 D5 | C#5 . A4 . . . . . |
  F#5 . B5 . D6 . B5 A5  | B5 . G5 . . . D5 . | E5 . G5 . C6 . G5 E5 | A5 . E5 . C#5 . A4 .`;

const bounce: Part = ["bass", 0.1, "1 . 2 1 . 1 2 ."];
const stabs: Part = ["chip", 0.028, ". 3+4+5 . . . 3+4+5 . ."];
const spiral: Part = ["chip", 0.04, "3 4 5 4 3 4 5 4"];
const kick: Part = ["drum", 0.14, "A1 . . . A1 . . . | A1 . . A1 A1 . . ."];
const snare: Part = ["brush", 0.13, ". . A6 . . . A6 ."];
const hat: Part = ["brush", 0.035, ". A8 . A8 . A8 . A8"];

/** Arcade: a bright run in D major with a flat seventh, on a softened game console. */
export const arcade: Score = {
  stepsPerBar: 8,
  stepsPerMinute: 256,
  reverb: 0.3,
  voicings: {
    D: "D2 D3 F#3 A3 D4",
    Em: "E2 E3 G3 B3 E4",
    "F#m": "F#2 F#3 F#3 A3 C#4",
    G: "G2 G3 G3 B3 D4",
    A: "A2 A3 E3 A3 C#4",
    Bb: "Bb2 Bb3 F3 Bb3 D4",
    Bm: "B2 B3 F#3 B3 D4",
    C: "C3 C4 G3 C4 E4",
  },
  form: [
    [runChords, ["chip", 0.14, run], bounce, stabs, kick, hat],
    [goalChords, ["chip", 0.14, goal], bounce, stabs, kick, snare, hat],
    [climbChords, ["chip", 0.14, climb], bounce, spiral, kick, snare, hat],
    [caveChords, ["marimba", 0.17, cave], ["bass", 0.1, "1 - - - - - 1 ."], spiral, hat],
    [goalChords, ["chip", 0.14, goal], bounce, spiral, kick, snare, hat],
  ],
};
