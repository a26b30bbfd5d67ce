import type { Part } from "../notation";
import type { Score } from "../score";

const windChords = "Am | Am | Dm | Dm | E7 | E7 | Am | E7";
const wind = `
  E5 - A5 B5 C6 -  | E6 - - - C6 -   | D6 - F6 E6 D6 - | A5 - - - F5 - |
  G#5 - B5 C6 D6 - | B5 - G#5 - E5 - | A5 B5 C6 - A5 - | B5 - - - . .`;
const underWind = `
  C5 - - - - - | C5 - B4 - A4 - | F4 - - - A4 - | D5 - - - - - |
  B4 - - - - - | D5 - - - B4 -  | C5 - - - A4 - | G#4 - - - . .`;

const unwindChords = "Am | A7 | Dm | Dm6 | Am/E | E7 | Am | Am";
const unwind = `
  E5 - A5 B5 C6 - | E6 - - - C#6 -   | D6 - E6 - F6 - | F6 - D6 - B5 - |
  C6 - E6 C6 A5 - | B5 - D6 B5 G#5 - | A5 - - - E5 -  | A5 - - - . .`;
const underUnwind = `
  A4 - - - - - | G4 - - - - -  | F4 - - - A4 - | D5 - - - - - |
  E5 - - - C5 - | D5 - - - B4 - | C5 - - - - -  | - - - - . .`;

const twirlChords = `
  Dm | G7 | C | F | Dm6 | E7 | Am | A7 |
  Dm | G7 | C | F | Dm6 | B7 | E7 | E7`;
const twirl = `
  F5 - - - E5 F5 | D5 - G5 - F5 -   | E5 - - - D5 E5  | C5 - F5 - A5 -  |
  D5 - - - C5 D5 | B4 - E5 - D5 -   | C5 - B4 C5 E5 - | C#5 - E5 - G5 - |
  A5 - - - G5 F5 | B5 - - - A5 G5   | G5 - E5 - C6 -  | A5 - - - G5 A5  |
  F5 - D5 - B4 - | D#5 - F#5 - A5 - | G#5 - - - B5 -  | E5 - - - . .`;

const oom: Part = ["bass", 0.12, "1 - - . . . | 2 - - . . ."];
const pahPah: Part = ["marimba", 0.05, ". . 3+4+5 . 3+4+5 ."];
const plucks: Part = ["harp", 0.05, ". . 3+4+5 . 3+4+5 ."];
const tickTock: Part = ["wood", 0.03, ". . E6 . A5 ."];

/** Clockwork waltz: a music box in A minor, with a middle that circles through the fifths. */
export const waltz: Score = {
  stepsPerBar: 6,
  stepsPerMinute: 288,
  reverb: 0.6,
  voicings: {
    Am: "A2 E2 A3 C4 E4",
    "Am/E": "E2 E2 A3 C4 E4",
    A7: "A2 C#3 G3 C#4 E4",
    B7: "B2 B2 A3 D#4 F#4",
    C: "C3 G2 G3 C4 E4",
    Dm: "D3 A2 A3 D4 F4",
    Dm6: "D3 D3 B3 D4 F4",
    E7: "E2 B2 G#3 D4 E4",
    F: "F2 F2 A3 C4 F4",
    G7: "G2 G2 B3 D4 F4",
  },
  form: [
    [windChords, ["bell", 0.14, wind], oom, pahPah, tickTock],
    [unwindChords, ["bell", 0.14, unwind], oom, pahPah, tickTock],
    [windChords, ["bell", 0.13, wind], ["flute", 0.06, underWind], oom, pahPah],
    [unwindChords, ["bell", 0.13, unwind], ["flute", 0.06, underUnwind], oom, pahPah],
    [twirlChords, ["flute", 0.11, twirl], oom, plucks],
    [windChords, ["bell", 0.13, wind], ["keys", 0.07, underWind], oom, plucks, tickTock],
    [unwindChords, ["bell", 0.13, unwind], ["keys", 0.07, underUnwind], oom, plucks, tickTock],
  ],
};
