import type { Part } from "../notation";
import type { Score } from "../score";

const askChords = "D | F#m | G | D/F# | Em | Bm | G | Asus A";
const ask = `
  F#5 - - E5 D5 E5  | C#5 - - A4 - -    | B4 - D5 F#5 - E5 | D5 - - A4 - - |
  G4 B4 D5 G5 - F#5 | F#5 - E5 D5 - B4  | D5 - - B4 - D5   | E5 - - - - .`;

const answerChords = "D | F#m | G | D/F# | Em | Asus A | G Gm6 | D";
const answer = `
  F#5 - - E5 D5 E5 | A5 - - C#5 - -  | B4 - D5 B5 - A5 | F#5 - - D5 - - |
  G5 - F#5 E5 - B4 | D5 - - C#5 - E5 | D5 - - E5 - -   | D5 - - - - .`;

const swellChords = "Bm | G | D | A | Bm | F#m | Em | Asus A";
const swell = `
  D5 - F#5 B5 - -  | B5 - A5 F#5 - D5 | A5 - - F#5 - - | E5 - - . C#5 E5 |
  F#5 - A5 B5 - D6 | C#6 - - A5 - F#5 | G5 - - B5 - G5 | E5 - - - - .`;

const waves: Part = ["keys", 0.055, ". 2 3 5 4 3"];
const deep: Part = ["bass", 0.08, "1 - - - - -"];
const haze: Part = ["pad", 0.03, "3+5 - - - - -"];
const glints: Part = ["bell", 0.035, ". . . . . . | . . . . . . | . . . . . . | . . . . A5 D6"];

/** Slow tide: a boat song in D major and 6/8, on electric piano. */
export const tide: Score = {
  stepsPerBar: 6,
  stepsPerMinute: 138,
  reverb: 0.9,
  voicings: {
    D: "D2 D3 F#3 A3 E4",
    "D/F#": "F#2 D3 F#3 A3 D4",
    Em: "E2 E3 G3 B3 D4",
    "F#m": "F#2 C#3 F#3 A3 E4",
    G: "G2 D3 G3 B3 D4",
    Gm6: "G2 D3 G3 Bb3 E4",
    Asus: "A2 E3 A3 D4 E4",
    A: "A2 E3 A3 C#4 E4",
    Bm: "B2 F#3 A3 B3 D4",
  },
  form: [
    [askChords, ["keys", 0.15, ask], waves, deep],
    [answerChords, ["keys", 0.15, answer], waves, deep, haze],
    [swellChords, ["flute", 0.1, swell], waves, deep, haze],
    [answerChords, ["keys", 0.14, answer], waves, deep, haze, glints],
  ],
};
