import { playNote } from "./instruments";
import { type Part, readPart } from "./notation";

/** The seconds that a step lasts, then the parts. */
type Effect = [step: number, ...parts: Part[]];

const effects = {
  move: [0.03, ["wood", 0.25, "E5"], ["drum", 0.09, "E3"]],
  // X takes a board with a bright run up plucked strings, and a sparkle on top.
  boardX: [
    0.06,
    ["harp", 0.135, "G4 C5 E5 G5 E5+C6 - - -"],
    ["bell", 0.06, ". . . . G5+C6 . E6 G6"],
    ["bass", 0.08, ". . . . C3 - - -"],
  ],
  // O answers lower and rounder: a skip on wood that blooms into a chord.
  boardO: [
    0.075,
    ["marimba", 0.18, "C5 . F4 A4 C5"],
    ["keys", 0.066, ". . . . F4+A4+F5 - - - -"],
    ["bell", 0.1, ". . . . . . A5"],
    ["bass", 0.09, ". . . . F2 - - -"],
  ],
  // Bare fifths, which are neither major nor minor.
  boardDrawn: [0.14, ["marimba", 0.14, "D4+A4 D4+A4"]],
  // A coin rings off the thumb, spins ever slower and lands.
  toss: [
    0.045,
    ["bell", 0.14, "B5 E6"],
    ["wood", 0.08, ". . . B6 E6 B6 E6 B6 . E6 . B6 . . E6 . . B6"],
    ["wood", 0.25, ". . . . . . . . . . . . . . . . . . . . . . E5 . B5"],
  ],
  win: [
    0.11,
    ["harp", 0.15, "E5 G5 C6 - A5 C6 F6 - D6 - E6 - - - - -"],
    ["keys", 0.055, "E4+G4 - - - F4+A4 - - - G4+B4 - E4+G4+C5 - - - - -"],
    ["bell", 0.06, ". . . . . . . . . . C6 G5 C6 E6 G6 C7"],
    ["bass", 0.1, "C3 - - - F2 - - - G2 - C3 - - - - -"],
  ],
  // A sigh, never a jeer.
  loss: [0.24, ["keys", 0.12, "E5 D5 B4 A4 - -"], ["keys", 0.055, "F3+A3 - G#3+E4 A3+C4+E4 - -"]],
  draw: [0.2, ["keys", 0.13, "G4 C5 D5 - -"], ["keys", 0.07, "C4 - G3+D4+A4 - -"]],
  lowTime: [0.11, ["chip", 0.17, "A5 . A5 . A5"]],
  turn: [0.1, ["bell", 0.17, "G5 D6"]],
  refused: [0.085, ["wood", 0.24, "Bb3 G3"]],
} satisfies Record<string, Effect>;

export type EffectName = keyof typeof effects;

export function soundEffect(name: EffectName, output: AudioNode): void {
  const [step, ...parts]: Effect = effects[name];
  const notes = parts.flatMap((part) => readPart(part, step));
  // A moment ahead, so that the audio thread does not miss the start of the first note.
  const origin = output.context.currentTime + 0.015;
  for (const note of notes) playNote(note, origin, output);
}
