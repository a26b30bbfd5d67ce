import { noise, playNote } from "./instruments";
import { readScore, type Score } from "./score";

/**
 * Begins a piece that loops for ever. The function returned hands the audio thread the notes up to
 * a time on its clock; call it again before that time comes. The last notes of a lap ring on into
 * the next, so the loop has no seam.
 */
export function perform(score: Score, output: AudioNode): (until: number) => void {
  const { context } = output;
  const { notes, length } = readScore(score);
  const stage = new GainNode(context);
  stage.connect(output);
  stage
    .connect(new GainNode(context, { gain: score.reverb }))
    .connect(new ConvolverNode(context, { buffer: room(context) }))
    .connect(output);

  let lapStart = context.currentTime + 0.1;
  let next = 0;
  return (until) => {
    for (let note = notes[next]; note && lapStart + note.start < until; note = notes[next]) {
      // After a stall, the notes that were missed are left out and the piece keeps its time.
      if (lapStart + note.start >= context.currentTime) playNote(note, lapStart, stage);
      next = (next + 1) % notes.length;
      if (next === 0) lapStart += length;
    }
  };
}

/** The echo of a wooden hall: noise, different for each ear, that darkens as it dies away. */
function room({ sampleRate }: BaseAudioContext): AudioBuffer {
  const length = Math.round(1.6 * sampleRate);
  const echo = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 });
  for (const ear of [0, 1]) {
    let smoothed = 0;
    const samples = noise(length, 7 + 1000 * ear).map((sample, at) => {
      const left = 1 - at / length;
      smoothed += (sample - smoothed) * (0.08 + 0.3 * left);
      return at < 0.02 * sampleRate ? 0 : smoothed * left ** 3;
    });
    echo.copyToChannel(samples, ear);
  }
  return echo;
}
