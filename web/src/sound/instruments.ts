/** One oscillator of an instrument, and how it swells and fades. Times are in seconds. */
interface Layer {
  /** The strength of each harmonic, or noise around the pitch. */
  wave: number[] | "noise";
  level: number;
  /** Its frequency, as a multiple of the note's. */
  ratio?: number;
  /** It starts at this multiple of its frequency and falls, as a drum skin does. */
  bend?: number;
  attack?: number;
  /** The time in which a held note fades to about a third. */
  decay: number;
  /** The same, once the note is let go. */
  release?: number;
}

const sine = [1];

// A struck sound is a dull layer that rings under a bright one that dies early. That needs no
// moving filters, which are what costs a phone most.
const instruments = {
  keys: [
    { wave: [1, 0.22, 0.05], level: 0.8, attack: 0.008, decay: 1.3, release: 0.22 },
    { wave: [0, 0.5, 0.35, 0.2, 0.08, 0, 0.04], level: 0.25, ratio: 1.001, decay: 0.22 },
  ],
  pad: [
    { wave: [1, 0.4, 0.2, 0.08], level: 0.5, ratio: 0.998, attack: 0.8, decay: 9, release: 0.3 },
    { wave: [1, 0.3, 0.1, 0.05], level: 0.3, ratio: 1.003, attack: 1.1, decay: 9, release: 0.3 },
  ],
  flute: [
    { wave: [1, 0.2, 0.09, 0.02], level: 0.8, attack: 0.07, decay: 3.5, release: 0.07 },
    { wave: [1, 0.1], level: 0.12, ratio: 1.006, attack: 0.4, decay: 3.5, release: 0.07 },
  ],
  harp: [
    { wave: [1, 0.35, 0.12], level: 0.7, decay: 0.55, release: 0.3 },
    { wave: [0, 0.6, 0.7, 0.45, 0.3, 0.12, 0.1, 0.05], level: 0.4, bend: 1.008, decay: 0.11 },
  ],
  bell: [
    { wave: [1, 0.08], level: 0.8, decay: 0.6, release: 0.35 },
    { wave: sine, level: 0.2, ratio: 4.01, decay: 0.09 },
  ],
  marimba: [
    { wave: sine, level: 0.9, decay: 0.2 },
    { wave: sine, level: 0.25, ratio: 3.98, decay: 0.035 },
  ],
  chip: [{ wave: [1, 0.2, 0.33, 0.08, 0.16, 0.03, 0.07, 0, 0.03], level: 1, decay: 0.6, release: 0.03 }],
  // Its overtones carry the line on a speaker too small for its fundamental.
  bass: [{ wave: [1, 0.55, 0.25, 0.1, 0.04], level: 1, attack: 0.012, decay: 1.1, release: 0.06 }],
  wood: [
    { wave: sine, level: 0.8, bend: 1.25, attack: 0.002, decay: 0.028 },
    { wave: sine, level: 0.25, ratio: 2.7, attack: 0.002, decay: 0.012 },
  ],
  drum: [{ wave: [1, 0.2], level: 1, bend: 3, decay: 0.07 }],
  brush: [{ wave: "noise", level: 1, decay: 0.04 }],
} satisfies Record<string, Layer[]>;

export type Instrument = keyof typeof instruments;

export interface Note {
  instrument: Instrument;
  /** As in MIDI: 60 is middle C. */
  pitch: number;
  level: number;
  start: number;
  length: number;
}

/** After this many of its decay times a sound is 60 dB down, and can stop without a click. */
const fadedOut = 7;

/** Plays a note of something that began at `origin` on the context's clock. */
export function playNote(note: Note, origin: number, output: AudioNode): void {
  const start = origin + note.start;
  const layers: Layer[] = instruments[note.instrument];
  for (const layer of layers) {
    const { attack = 0.004, decay, release = decay } = layer;
    const letGo = start + Math.max(note.length, attack);

    const envelope = new GainNode(output.context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(note.level * layer.level, start + attack)
      .setTargetAtTime(0, start + attack, decay)
      .setTargetAtTime(0, letGo, release);

    const frequency = 440 * 2 ** ((note.pitch - 69) / 12) * (layer.ratio ?? 1);
    const source = connectSource(layer, frequency, start, envelope);
    envelope.connect(output);
    source.onended = () => envelope.disconnect();
    source.start(start);
    source.stop(Math.min(start + attack + fadedOut * decay, letGo + fadedOut * release));
  }
}

function connectSource({ wave, bend }: Layer, frequency: number, start: number, to: AudioNode) {
  const { context } = to;
  if (wave === "noise") {
    const source = new AudioBufferSourceNode(context, { buffer: hiss(context), loop: true });
    source.connect(new BiquadFilterNode(context, { type: "bandpass", frequency })).connect(to);
    return source;
  }

  const source = new OscillatorNode(context, { frequency, periodicWave: shape(context, wave) });
  if (bend) {
    source.frequency.setValueAtTime(frequency * bend, start).exponentialRampToValueAtTime(frequency, start + 0.04);
  }
  source.connect(to);
  return source;
}

// Waves and buffers are slow to make, and serve any context of the same sample rate.
const shapes = new Map<number[], PeriodicWave>();
let hissBuffer: AudioBuffer | undefined;

function shape(context: BaseAudioContext, harmonics: number[]): PeriodicWave {
  const wave = shapes.get(harmonics) ?? new PeriodicWave(context, { imag: [0, ...harmonics] });
  shapes.set(harmonics, wave);
  return wave;
}

function hiss({ sampleRate }: BaseAudioContext): AudioBuffer {
  if (!hissBuffer) {
    hissBuffer = new AudioBuffer({ length: sampleRate / 2, sampleRate });
    hissBuffer.copyToChannel(noise(hissBuffer.length, 1), 0);
  }
  return hissBuffer;
}

/** White noise that is the same for the same seed. */
export function noise(length: number, seed: number): Float32Array<ArrayBuffer> {
  let state = seed;
  return new Float32Array(length).map(() => {
    state = (state * 48271) % 0x7fffffff;
    return state / 0x40000000 - 1;
  });
}
