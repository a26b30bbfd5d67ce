import type { Instrument, Note } from "./instruments";

/**
 * An instrument, its level and its line. A line has one word for each step of time:
 *
 *     F#5   a note; C4 is middle C
 *     3     the third note from the bottom of the chord that is sounding
 *     3+4   notes together
 *     -     holds what came before
 *     .     a rest
 */
export type Part = [instrument: Instrument, level: number, line: string];

export const words = (text: string): string[] => text.trim().split(/\s+/);

/** What a letter adds to its octave's C, and what a sharp or a flat adds to that. */
const SEMITONES: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11, "#": 1, b: -1 };

export function pitchOf(name: string): number {
  const [, letter, accidental, octave] = /^([A-G])([#b]?)(\d)$/.exec(name) ?? [];
  if (!letter) throw new Error(`"${name}" is not a note`);

  return 12 * (Number(octave) + 1) + (SEMITONES[letter] ?? 0) + (SEMITONES[accidental ?? ""] ?? 0);
}

/** The notes of a part whose steps last `step` seconds. `chords` has a chord for each step. */
export function readPart(part: Part, step: number, chords: string[][] = []): Note[] {
  const [instrument, level, line] = part;
  const steps = words(line);
  return steps.flatMap((word, at) => {
    if (word === "-" || word === ".") return [];

    let held = 1;
    while (steps[at + held] === "-") held++;

    return word.split("+").map((name) => ({
      instrument,
      level,
      pitch: pitchOf(chords[at]?.[Number(name) - 1] ?? name),
      start: at * step,
      length: held * step,
    }));
  });
}
