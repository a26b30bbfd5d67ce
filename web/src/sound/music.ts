import type { PieceId } from ".";
import { perform } from "./performance";
import { scores } from "./scores";

const largestFile = 100_000_000;
const secondsAhead = 2;

/** Plays a piece until the function returned is called. */
export function loopPiece(id: PieceId, output: AudioNode): () => void {
  const { context } = output;
  const fader = new GainNode(context);
  fader.connect(output);

  const playUntil = perform(scores[id], fader);
  let playing = true;
  const keepAhead = () => {
    if (!playing) return fader.disconnect();
    playUntil(context.currentTime + secondsAhead);
    after(secondsAhead / 4, output, keepAhead);
  };

  keepAhead();
  return () => {
    fader.gain.setTargetAtTime(0, context.currentTime, 0.05);
    after(0.4, output, () => {
      playing = false;
    });
  };
}

/** A timer on the audio clock: unlike setTimeout, it is not slowed in a background tab. */
function after(seconds: number, output: AudioNode, then: () => void): void {
  const silence = new ConstantSourceNode(output.context, { offset: 0 });
  silence.connect(output);
  silence.onended = then;
  silence.start();
  silence.stop(output.context.currentTime + seconds);
}

/** Plays a file until the function returned is called. The file never leaves the device. */
export async function loopFile(file: File, context: AudioContext, output: AudioNode) {
  if (file.size > largestFile) throw new RangeError(`${file.name} is over ${largestFile} bytes`);

  const address = URL.createObjectURL(file);
  const audio = new Audio(address);
  audio.loop = true;

  // Through the mixer, because iOS ignores an element's own volume.
  const source = context.createMediaElementSource(audio);
  source.connect(output);
  const stop = () => {
    audio.pause();
    source.disconnect();
    URL.revokeObjectURL(address);
  };

  try {
    await audio.play();
  } catch (error) {
    stop();
    throw error;
  }
  return stop;
}
