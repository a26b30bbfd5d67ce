import type { Note } from "./instruments";
import { type Part, readPart, words } from "./notation";

export interface Score {
  stepsPerBar: number;
  stepsPerMinute: number;
  /** How much of the room is heard, from 0 to 1. */
  reverb: number;
  /** The notes of each chord, from the bass up. */
  voicings: Record<string, string>;
  form: Section[];
}

/**
 * The chords, then the parts with the tune first, all with `|` between bars. The chords of a bar
 * share it evenly. A part with fewer bars than the chords repeats.
 */
export type Section = [chords: string, tune: Part, ...accompaniment: Part[]];

/** A section's chord at each step, and its parts' notes, timed from the section's start. */
export function readSection(score: Score, [harmony, ...parts]: Section) {
  const bars = harmony.split("|");
  const chords = bars.flatMap((bar) => chordsOfBar(score, words(bar)));
  const step = 60 / score.stepsPerMinute;
  const voices = parts.map(([instrument, level, line]) =>
    readPart([instrument, level, fill(line, bars.length, score.stepsPerBar)], step, chords),
  );
  return { chords, voices, length: chords.length * step };
}

/** Every note of a piece in order of time, and the seconds after which it repeats. */
export function readScore(score: Score): { notes: Note[]; length: number } {
  const notes: Note[] = [];
  let length = 0;
  for (const section of score.form.map((section) => readSection(score, section))) {
    for (const note of section.voices.flat()) {
      notes.push({ ...note, start: length + note.start, level: note.level * stress(score, note) });
    }
    length += section.length;
  }
  return { notes: notes.sort((a, b) => a.start - b.start), length };
}

/** As a player would: lean on the first beat, and swell towards the middle of every four bars. */
function stress({ stepsPerBar, stepsPerMinute }: Score, note: Note): number {
  const bars = Math.round((note.start * stepsPerMinute) / 60) / stepsPerBar;
  return (bars % 1 === 0 ? 1 : 0.88) * (0.85 + 0.15 * Math.sin((Math.PI * (bars % 4)) / 4));
}

function chordsOfBar({ stepsPerBar, voicings }: Score, names: string[]): string[][] {
  return Array.from({ length: stepsPerBar }, (_, step) => {
    const name = names[Math.floor((step * names.length) / stepsPerBar)];
    const voicing = name && voicings[name];
    if (!voicing) throw new Error(`The chord "${name}" has no voicing`);
    return words(voicing);
  });
}

function fill(line: string, barCount: number, stepsPerBar: number): string {
  const bars = line.split("|");
  const odd = bars.find((bar) => words(bar).length !== stepsPerBar);
  if (odd !== undefined) throw new Error(`The bar "${odd.trim()}" needs ${stepsPerBar} steps`);
  if (barCount % bars.length) throw new Error(`${bars.length} bars do not fill ${barCount}`);
  return `${bars.join(" ")} `.repeat(barCount / bars.length);
}
