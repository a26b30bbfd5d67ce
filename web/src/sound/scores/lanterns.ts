import type { Part } from "../notation";
import type { Score } from "../score";

const opening = "D5 - E5 G5 B5 - A5 G5 | E5 - G5 D5 E5 - - .";

const strollChords = "G | Em | C | Dsus | G | Em | Am | Dsus";
const stroll = `${opening} |
  G5 - E5 D5 E5 - G5 E5 | D5 - - - . . A4 B4    | D5 - E5 G5 D6 - B5 A5 |
  G5 - A5 B5 E5 - - .   | A5 - G5 E5 G5 - E5 D5 | A4 - D5 E5 D5 - - .`;

const homeChords = "G | Em | C | Bm | C | Am Dsus | G | G";
const home = `${opening} |
  G5 - A5 G5 E6 - D6 -  | B5 - - A5 B5 - D6 B5 | G5 - - E5 G5 - A5 G5 |
  E5 - G5 E5 D5 - E5 A5 | G5 - - - - - - -     | . . . . . . . .`;

const aloftChords = "Em | C | G | Dsus | Em | C | Am | Dsus";
const aloft = `
  B4 - - - E5 - D5 E5 | G5 - - - E5 - G5 A5 | B5 - - A5 G5 - D5 -  | A5 - - - - - . . |
  B5 - - - G5 - A5 B5 | G5 - - - E5 - D5 -  | E5 - - G5 A5 - G5 E5 | D5 - - - - - . .`;

const steps: Part = ["marimba", 0.075, ". . 3 4+5 . 3 4+5 . | . . 3 4+5 . 3 5 4"];
const ripples: Part = ["harp", 0.07, "2 3 4 5 4 3 5 4"];
const ground: Part = ["bass", 0.09, "1 - - 2 - - 1 ."];
const blocks: Part = ["wood", 0.035, ". . D6 . . . D6 . | . . D6 . . G5 D6 ."];
const chimes: Part = ["bell", 0.055, `${". . . . . . . . |".repeat(6)} . . . . . . E6 D6 | B5 D6 A5 B5 G5 - - -`];

/** Paper lanterns: an evening stroll on the five notes G A B D E, for harp, marimba and flute. */
export const lanterns: Score = {
  stepsPerBar: 8,
  stepsPerMinute: 184,
  reverb: 0.6,
  voicings: {
    G: "G2 D3 B3 D4 G4",
    Am: "A2 E3 C4 E4 G4",
    Bm: "B2 F#3 B3 D4 A4",
    C: "C3 G3 C4 E4 G4",
    Dsus: "D3 A3 D4 E4 A4",
    Em: "E2 E3 B3 D4 G4",
  },
  form: [
    [strollChords, ["harp", 0.19, stroll], steps, ground],
    [homeChords, ["harp", 0.19, home], steps, ground, blocks, chimes],
    [aloftChords, ["flute", 0.11, aloft], ripples, ground],
    [homeChords, ["flute", 0.1, home], steps, ground, blocks, chimes],
  ],
};
