import { expect, test } from "@playwright/test";
import { pitchOf } from "../../src/sound/notation";
import { readSection, type Section } from "../../src/sound/score";
import { scores } from "../../src/sound/scores";

const semitonesAbove = (pitch: number, other: number) => (((pitch - other) % 12) + 12) % 12;

for (const [id, score] of Object.entries(scores)) {
  test(`the tunes of ${id} agree with their chords`, () => {
    const faults = score.form.flatMap((section, number) => {
      const { chords, voices } = readSection(score, section);
      const pitched = voices.flat().filter((note) => !["drum", "brush", "wood"].includes(note.instrument));
      return pitched.flatMap(({ pitch, start, length }) => {
        const step = Math.round((start * score.stepsPerMinute) / 60);
        const held = Math.round((length * score.stepsPerMinute) / 60);
        const intervals = (chords[step] ?? []).map((name) => semitonesAbove(pitch, pitchOf(name)));
        const [overBass] = intervals;
        const inChord = intervals.includes(0);
        const rubs = intervals.includes(1) || overBass === 6;
        // A bar opens on a note of its chord, and a note that rubs against the chord only passes.
        const wrong = !inChord && (step % score.stepsPerBar === 0 || (rubs && held > 2));
        return wrong ? [`section ${number + 1}, step ${step + 1}, pitch ${pitch}`] : [];
      });
    });
    expect(faults).toEqual([]);
  });
}

test("a slip in a score is named", () => {
  const read = (chords: string, line: string) => () =>
    readSection(scores.waltz, [chords, ["bell", 1, line]] satisfies Section);
  expect(read("Am", "A4 - - - -")).toThrow('The bar "A4 - - - -" needs 6 steps');
  expect(read("Am", "H4 - - - - -")).toThrow('"H4" is not a note');
  expect(read("Am", "6 - - - - -")).toThrow('"6" is not a note');
  expect(read("Gb", "A4 - - - - -")).toThrow('The chord "Gb" has no voicing');
  expect(read("Am | Am | Am", "1 - - - - - | 2 - - - - -")).toThrow("2 bars do not fill 3");
});
